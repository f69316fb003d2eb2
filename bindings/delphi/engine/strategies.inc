{ Whole strategies: evaluations, trees and the exact search. }

function EvaluationOf(Handle: PThinkerEvaluation): TThinkerEvaluation;
begin
  Result := TThinkerEvaluation.Create;
  Result.FHandle := Handle;
end;

destructor TThinkerEvaluation.Destroy;
begin
  thinker_evaluation_free(FHandle);
  inherited Destroy;
end;

function TThinkerEvaluation.Info: ThinkerEvaluationInfo;
begin
  Check(thinker_evaluation_info(FHandle, Sized(Result, SizeOf(Result))));
end;

function TThinkerEvaluation.Secrets: Int64;
begin
  Result := Info.secrets;
end;

function TThinkerEvaluation.Total: Int64;
begin
  Result := Info.total;
end;

function TThinkerEvaluation.Worst: Integer;
begin
  Result := Info.worst;
end;

function TThinkerEvaluation.Mean: Double;
begin
  Result := Info.mean;
end;

function TThinkerEvaluation.Sampled: Boolean;
begin
  Result := Info.sampled <> 0;
end;

function TThinkerEvaluation.Exact: Boolean;
begin
  Result := Info.exact <> 0;
end;

function TThinkerEvaluation.Histogram: TThinkerHistogram;
begin
  Result := nil;
  SetLength(Result, Worst);
  Check(thinker_evaluation_histogram(FHandle, Pointer(Result), Length(Result), nil));
end;

function TThinkerEvaluation.Odds(Other: TThinkerEvaluation; Tries: Integer): TThinkerOdds;
var
  Raw: ThinkerOdds;
begin
  Check(thinker_evaluation_odds(FHandle, Other.FHandle, Tries, Sized(Raw, SizeOf(Raw))));
  Result.Win := Raw.win;
  Result.Draw := Raw.draw;
  Result.Loss := Raw.loss;
end;

function TThinkerRules.EvaluateWithOptions(const Strategy: string; Opening: Cardinal;
  Guess: Pointer; Seed: Int64): TThinkerEvaluation;
var
  Options: ThinkerEvaluateOptions;
  Made: PThinkerEvaluation;
  Call: TLongCall;
begin
  Sized(Options, SizeOf(Options));
  Options.opening := Opening;
  Options.seed := Seed;
  if Guess <> nil then
    Move(Guess^, Options.guess, Setup.Pegs);
  Check(Finish(Call,
    thinker_evaluate(FHandle, PAnsiChar(ToUtf8(Strategy)), @Options, Start(Call, Self), @Made)));
  Result := EvaluationOf(Made);
end;

function TThinkerRules.Evaluate(const Strategy: string; Seed: Int64): TThinkerEvaluation;
begin
  Result := EvaluateWithOptions(Strategy, THINKER_OPENING_OWN, nil, Seed);
end;

function TThinkerRules.EvaluateOpening(const Strategy: string; const Opening: array of Byte;
  Seed: Int64): TThinkerEvaluation;
begin
  CheckGuess(Opening);
  Result := EvaluateWithOptions(Strategy, THINKER_OPENING_GUESS, @Opening, Seed);
end;

function TThinkerRules.EvaluateAllOpenings(const Strategy: string; Seed: Int64): TThinkerEvaluation;
begin
  Result := EvaluateWithOptions(Strategy, THINKER_OPENING_ALL, nil, Seed);
end;

function AskStrategy(Rows: PThinkerRow; RowCount: Cardinal; Candidates: PByte;
  CandidateCount: Cardinal; Guess: PByte; Len: Cardinal; User: Pointer): Integer; cdecl;
var
  Code: TThinkerCode;
begin
  try
    Code := PLongCall(User)^.OnGuess(RowsAt(Rows, RowCount),
      CodesAt(Candidates, CandidateCount, Len));
    if Length(Code) <> Integer(Len) then
      raise NewError(THINKER_ERROR_WRONG_LENGTH, 'the guess has %d pegs, not %d', Length(Code), Len);
    Move(Code[0], Guess^, Len);
  except
    PLongCall(User)^.Raised := TObject(AcquireExceptionObject);
  end;
  Result := Ord(PLongCall(User)^.Raised <> nil);
end;

function TThinkerRules.EvaluateWith(Strategy: TThinkerStrategyEvent): TThinkerEvaluation;
var
  Control: PThinkerControl;
  Made: PThinkerEvaluation;
  Call: TLongCall;
begin
  Control := Start(Call, Self);
  Call.OnGuess := Strategy;
  Check(Finish(Call, thinker_evaluate_with(FHandle, AskStrategy, @Call, Control, @Made)));
  Result := EvaluationOf(Made);
end;

function TThinkerRules.Compare(const Strategies: array of string): TThinkerEvaluations;
var
  Names: array of TUtf8;
  Pointers: array of PAnsiChar;
  Made: array of PThinkerEvaluation;
  Call: TLongCall;
  I: Integer;
begin
  SetLength(Names, Length(Strategies));
  SetLength(Pointers, Length(Strategies));
  SetLength(Made, Length(Strategies));
  for I := 0 to High(Strategies) do
  begin
    Names[I] := ToUtf8(Strategies[I]);
    Pointers[I] := PAnsiChar(Names[I]);
  end;
  Check(Finish(Call,
    thinker_compare(FHandle, Pointer(Pointers), Length(Made), Start(Call, Self), Pointer(Made))));
  Result := nil;
  SetLength(Result, Length(Made));
  for I := 0 to High(Made) do
    Result[I] := EvaluationOf(Made[I]);
end;

function ThinkerSolveDefaults: TThinkerSolveOptions;
begin
  Result.Rows := nil;
  FillChar(Result, SizeOf(Result), 0);
end;

function TThinkerRules.Solve: TThinkerSolution;
begin
  Result := Solve(ThinkerSolveDefaults);
end;

function TThinkerRules.Solve(const Options: TThinkerSolveOptions): TThinkerSolution;
const
  Objectives: array[TThinkerObjective] of Cardinal =
    (THINKER_OBJECTIVE_AVERAGE, THINKER_OBJECTIVE_WORST);
var
  Raw: ThinkerSolveOptions;
  Rows: TRawRows;
  Proof: ThinkerProof;
  Call: TLongCall;
begin
  Sized(Raw, SizeOf(Raw));
  Raw.objective := Objectives[Options.Objective];
  Raw.max_guesses := Options.MaxGuesses;
  Raw.consistent := Ord(Options.Consistent);
  Raw.time_limit_ms := Options.TimeLimitMs;
  Raw.work_limit := Options.WorkLimit;
  Raw.memory_limit := Options.MemoryLimit;
  Rows := RawRowsOf(Options.Rows);
  { A search that an exception stopped still returns a tree, which must then be freed. }
  Result := TThinkerSolution.Create;
  try
    Result.FEvaluation := TThinkerEvaluation.Create;
    CheckRows(Finish(Call, thinker_solve(FHandle, Pointer(Rows), Length(Rows), @Raw,
      Start(Call, Self), @Result.FHandle, Sized(Proof, SizeOf(Proof)),
      @Result.FEvaluation.FHandle)), Options.Rows);
  except
    Result.Free;
    raise;
  end;
  Result.FProven := Proof.proven <> 0;
  Result.FLowerBound := Proof.lower_bound;
end;

destructor TThinkerSolution.Destroy;
begin
  FEvaluation.Free;
  inherited Destroy;
end;

constructor TThinkerTree.Load(const Bytes: array of Byte);
begin
  inherited Create;
  Check(thinker_tree_load(@Bytes, Length(Bytes), @FHandle));
end;

destructor TThinkerTree.Destroy;
begin
  thinker_tree_free(FHandle);
  inherited Destroy;
end;

function TThinkerTree.NewRulesHandle: PThinkerRules;
begin
  Check(thinker_tree_rules(FHandle, @Result));
end;

function TThinkerTree.Save: TThinkerBytes;
var
  Buffer: TBuffer;
begin
  Buffer := NewBuffer;
  repeat
  until Filled(Buffer, thinker_tree_save(FHandle, Buffer.Data, Buffer.Capacity, @Buffer.Count));
  Result := Buffer.Bytes;
end;

function TThinkerTree.Rows: TThinkerRows;
var
  Buffer: TBuffer;
begin
  Buffer := NewBuffer(SizeOf(ThinkerRow));
  repeat
  until Filled(Buffer, thinker_tree_rows(FHandle, Buffer.Data, Buffer.Capacity, @Buffer.Count));
  Result := RowsAt(Buffer.Data, Buffer.Count);
end;

function TThinkerTree.Verify: TThinkerEvaluation;
var
  Made: PThinkerEvaluation;
  Call: TLongCall;
begin
  Check(Finish(Call, thinker_tree_verify(FHandle, Start(Call, Self), @Made)));
  Result := EvaluationOf(Made);
end;

function TThinkerTree.ToText: string;
var
  Buffer: TBuffer;
begin
  Buffer := NewBuffer;
  repeat
  until Filled(Buffer, thinker_tree_to_text(FHandle, Buffer.Data, Buffer.Capacity, @Buffer.Count));
  Result := FromUtf8(Buffer.Data);
end;

function TThinkerTree.ToDot: string;
var
  Buffer: TBuffer;
begin
  Buffer := NewBuffer;
  repeat
  until Filled(Buffer, thinker_tree_to_dot(FHandle, Buffer.Data, Buffer.Capacity, @Buffer.Count));
  Result := FromUtf8(Buffer.Data);
end;
