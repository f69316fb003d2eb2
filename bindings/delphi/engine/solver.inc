{ The solver, and the diagnosis of rows that no code fits. }

constructor TThinkerSolver.Create(ARules: TThinkerRules; const AStrategy: string; ASeed: Int64);
begin
  inherited Create;
  Check(thinker_solver_new(ARules.FHandle, PAnsiChar(ToUtf8(AStrategy)), ASeed, @FHandle));
end;

constructor TThinkerSolver.CreateWithTree(ARules: TThinkerRules; Tree: TThinkerTree; ASeed: Int64);
begin
  inherited Create;
  Check(thinker_solver_new_with_tree(ARules.FHandle, Tree.FHandle, ASeed, @FHandle));
end;

function SolverOf(Handle: PThinkerSolver): TThinkerSolver;
begin
  Result := TThinkerSolver(TThinkerSolver.NewInstance);
  Result.FHandle := Handle;
end;

destructor TThinkerSolver.Destroy;
begin
  thinker_solver_free(FHandle);
  inherited Destroy;
end;

function TThinkerSolver.Clone: TThinkerSolver;
var
  Made: PThinkerSolver;
begin
  Check(thinker_solver_clone(FHandle, @Made));
  Result := SolverOf(Made);
end;

function TThinkerSolver.NewRulesHandle: PThinkerRules;
begin
  Check(thinker_solver_rules(FHandle, @Result));
end;

function TThinkerSolver.Info: ThinkerSolverInfo;
begin
  Check(thinker_solver_info(FHandle, Sized(Result, SizeOf(Result))));
end;

function TThinkerSolver.GetExact: Boolean;
begin
  Result := Info.exact <> 0;
end;

procedure TThinkerSolver.SetExact(Value: Boolean);
begin
  Check(thinker_solver_set_exact(FHandle, Ord(Value)));
end;

function TThinkerSolver.Strategy: string;
var
  Buffer: TBuffer;
begin
  Buffer := NewBuffer;
  repeat
  until Filled(Buffer,
    thinker_solver_strategy(FHandle, Buffer.Data, Buffer.Capacity, @Buffer.Count));
  Result := FromUtf8(Buffer.Data);
end;

function TThinkerSolver.Seed: Int64;
begin
  Result := Info.seed;
end;

function TThinkerSolver.Rows: TThinkerRows;
var
  Buffer: TBuffer;
begin
  Buffer := NewBuffer(SizeOf(ThinkerRow));
  repeat
  until Filled(Buffer, thinker_solver_rows(FHandle, Buffer.Data, Buffer.Capacity, @Buffer.Count));
  Result := RowsAt(Buffer.Data, Buffer.Count);
end;

function TThinkerSolver.IsSolved: Boolean;
begin
  Result := Info.solved <> 0;
end;

function SuspectOf(Diagnosis: PThinkerDiagnosis; Index: Integer;
  Raw: PThinkerSuspect): TThinkerSuspect;
var
  Buffer: TBuffer;
  Correction: PThinkerCorrection;
  I: Integer;
begin
  Result.Row := Raw^.row;
  Result.Candidates := MakeCount(Raw^.candidates, Raw^.exact);
  Buffer := NewBuffer(SizeOf(ThinkerCorrection));
  repeat
  until Filled(Buffer,
    thinker_diagnosis_corrections(Diagnosis, Index, Buffer.Data, Buffer.Capacity, @Buffer.Count));
  SetLength(Result.Corrections, Buffer.Count);
  for I := 0 to High(Result.Corrections) do
  begin
    Correction := ItemAt(Buffer, I);
    Result.Corrections[I].Feedback := MakeFeedback(Correction^.black, Correction^.white);
    Result.Corrections[I].Candidates := MakeCount(Correction^.candidates, Correction^.exact);
  end;
end;

function SetOf(Diagnosis: PThinkerDiagnosis; Index: Integer): TThinkerNumbers;
var
  Count: Cardinal;
begin
  Check(thinker_diagnosis_set(Diagnosis, Index, nil, 0, @Count));
  Result := nil;
  SetLength(Result, Count);
  Check(thinker_diagnosis_set(Diagnosis, Index, Pointer(Result), Count, nil));
end;

function Diagnose(Solver: TThinkerSolver; const Rows: TRawRows): TThinkerDiagnosis;
var
  Made: PThinkerDiagnosis;
  Info: ThinkerDiagnosisInfo;
  Buffer: TBuffer;
  Call: TLongCall;
  I: Integer;
begin
  Check(Finish(Call, thinker_solver_diagnose(Solver.FHandle, Pointer(Rows), Length(Rows),
    Start(Call, Solver), @Made)));
  try
    Check(thinker_diagnosis_info(Made, Sized(Info, SizeOf(Info))));
    Result.Complete := Info.complete <> 0;
    Buffer := NewBuffer(SizeOf(ThinkerSuspect));
    repeat
    until Filled(Buffer,
      thinker_diagnosis_suspects(Made, Buffer.Data, Buffer.Capacity, @Buffer.Count));
    SetLength(Result.Suspects, Buffer.Count);
    for I := 0 to High(Result.Suspects) do
      Result.Suspects[I] := SuspectOf(Made, I, ItemAt(Buffer, I));
    SetLength(Result.Sets, Info.set_count);
    for I := 0 to High(Result.Sets) do
      Result.Sets[I] := SetOf(Made, I);
  finally
    thinker_diagnosis_free(Made);
  end;
end;

procedure TThinkerSolver.RecordRow(const Guess: array of Byte; Black, White: Integer);
var
  Row: array[0..0] of TThinkerRow;
begin
  Row[0] := MakeThinkerRow(Guess, Black, White);
  RecordRows(Row);
end;

procedure TThinkerSolver.RecordRows(const NewRows: array of TThinkerRow);
var
  Raw: TRawRows;
  Call: TLongCall;
begin
  Raw := RawRowsOf(NewRows);
  try
    Check(Finish(Call,
      thinker_solver_record_all(FHandle, Pointer(Raw), Length(Raw), Start(Call, Self))));
  except
    on Error: EThinkerContradiction do
    begin
      Error.Diagnosis := Diagnose(Self, Raw);
      raise;
    end;
  end;
end;

procedure TThinkerSolver.Undo;
begin
  Check(thinker_solver_undo(FHandle));
end;

function TThinkerSolver.Count: TThinkerCount;
var
  Value: Int64;
  IsExact: Cardinal;
begin
  Check(thinker_solver_count(FHandle, @Value, @IsExact));
  Result := MakeCount(Value, IsExact);
end;

function TThinkerSolver.ExactCount: Int64;
var
  Call: TLongCall;
begin
  Check(Finish(Call, thinker_solver_exact_count(FHandle, Start(Call, Self), @Result)));
end;

function TThinkerSolver.Candidates(Limit: Integer): TThinkerCodes;
var
  Pegs: TThinkerBytes;
  Len, Found: Cardinal;
  Call: TLongCall;
begin
  if Count.Exact or (Limit > MostItems) then
    Limit := Smaller(Limit, ExactCount);
  Len := Rules.Setup.Pegs;
  Pegs := RoomFor(Limit, Len);
  Check(Finish(Call,
    thinker_solver_candidates(FHandle, Start(Call, Self), Pointer(Pegs), Len, Limit, @Found)));
  Result := CodesAt(Pointer(Pegs), Found, Len);
end;

function TThinkerSolver.PossibleColors: TThinkerPlaces;
var
  Bits: array[0..THINKER_MAX_PEGS - 1] of Cardinal;
  Call: TLongCall;
  Place, Color: Integer;
begin
  Check(Finish(Call,
    thinker_solver_possible_colors(FHandle, Start(Call, Self), @Bits, Length(Bits))));
  Result := nil;
  SetLength(Result, Rules.Setup.Pegs);
  for Place := 0 to High(Result) do
    for Color := 0 to THINKER_MAX_COLORS do
      if Odd(Bits[Place] shr Color) then
        Include(Result[Place], Color);
end;

function TThinkerSolver.RuledOutBy(const Guess: array of Byte): Integer;
begin
  Check(thinker_solver_ruled_out_by(FHandle, @Guess, Length(Guess), @Result));
end;

function TThinkerSolver.NextGuess: TThinkerCode;
begin
  Result := NextMove.Guess;
end;

function TThinkerSolver.NextMove: TThinkerMove;
var
  Raw: ThinkerMove;
  Call: TLongCall;
begin
  Check(Finish(Call, thinker_solver_next_move(FHandle, Start(Call, Self), Sized(Raw, SizeOf(Raw)))));
  Result.Guess := CodeAt(@Raw.guess, Raw.len);
  Result.Candidate := Raw.candidate <> 0;
  Result.Exact := Raw.exact <> 0;
end;

function TThinkerSolver.Advise: TThinkerAdvice;
var
  Rating, Best: ThinkerRating;
  IsExact: Cardinal;
  Call: TLongCall;
begin
  Check(Finish(Call, thinker_solver_advise(FHandle, Start(Call, Self),
    Sized(Rating, SizeOf(Rating)), Sized(Best, SizeOf(Best)), @IsExact)));
  Result := AdviceOf(Rating, Best, IsExact);
end;

function TThinkerSolver.Rate(const Guess: array of Byte): TThinkerRating;
var
  Raw: ThinkerRating;
  Call: TLongCall;
begin
  Check(Finish(Call, thinker_solver_rate(FHandle, @Guess, Length(Guess), Start(Call, Self),
    Sized(Raw, SizeOf(Raw)))));
  Result := RatingOf(Raw);
end;

function TThinkerSolver.RateAll: TThinkerRatings;
var
  Buffer: TBuffer;
  Call: TLongCall;
  I: Integer;
begin
  Buffer := NewBuffer(SizeOf(ThinkerRating));
  repeat
  until Filled(Buffer, Finish(Call, thinker_solver_rate_all(FHandle, Start(Call, Self),
    Buffer.Data, Buffer.Capacity, @Buffer.Count)));
  Result := nil;
  SetLength(Result, Buffer.Count);
  for I := 0 to High(Result) do
    Result[I] := RatingOf(PThinkerRating(ItemAt(Buffer, I))^);
end;

function TThinkerSolver.Groups(const Guess: array of Byte): TThinkerGroups;
const
  Whites = THINKER_MAX_PEGS + 1;
var
  Raw: ThinkerGroups;
  Call: TLongCall;
  I: Integer;
begin
  Check(Finish(Call, thinker_solver_groups(FHandle, @Guess, Length(Guess), Start(Call, Self),
    Sized(Raw, SizeOf(Raw)))));
  Result := nil;
  for I := 0 to High(Raw.sizes) do
    if Raw.sizes[I] > 0 then
    begin
      SetLength(Result, Length(Result) + 1);
      Result[High(Result)].Feedback := MakeFeedback(I div Whites, I mod Whites);
      Result[High(Result)].Size := MakeCount(Raw.sizes[I], Raw.exact);
    end;
end;

function TThinkerSolver.Appraise(const Guess: array of Byte): TThinkerAppraisal;
var
  Rating, Best: ThinkerRating;
  IsExact: Cardinal;
  Call: TLongCall;
begin
  Check(Finish(Call, thinker_solver_appraise(FHandle, @Guess, Length(Guess), Start(Call, Self),
    Sized(Rating, SizeOf(Rating)), Sized(Best, SizeOf(Best)), @IsExact)));
  Result.Rating := RatingOf(Rating);
  Result.Best := RatingOf(Best);
  Result.Exact := IsExact <> 0;
end;
