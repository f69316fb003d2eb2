{ Duels and solo games. }

constructor TThinkerGame.CreateDuel(ARules: TThinkerRules; const First, Second: string;
  ASeed: Int64);
begin
  CreateWithTrees(ARules, First, nil, Second, nil, ASeed);
end;

constructor TThinkerGame.CreateSolo(ARules: TThinkerRules; const First: string; ASeed: Int64);
begin
  CreateWithTrees(ARules, First, nil, '', nil, ASeed);
end;

constructor TThinkerGame.CreateWithTrees(ARules: TThinkerRules; const First: string;
  FirstTree: TThinkerTree; const Second: string; SecondTree: TThinkerTree; ASeed: Int64);

  function HandleOf(Tree: TThinkerTree): PThinkerTree;
  begin
    Result := nil;
    if Tree <> nil then
      Result := Tree.FHandle;
  end;

var
  Opponent: TUtf8;
begin
  inherited Create;
  { As a pointer, an empty string is nil. }
  Opponent := ToUtf8(Second);
  Check(thinker_game_new_with_trees(ARules.FHandle, PAnsiChar(ToUtf8(First)), HandleOf(FirstTree),
    Pointer(Opponent), HandleOf(SecondTree), ASeed, @FHandle));
end;

constructor TThinkerGame.Load(const Bytes: array of Byte);
begin
  inherited Create;
  Check(thinker_game_load(@Bytes, Length(Bytes), @FHandle));
end;

destructor TThinkerGame.Destroy;
begin
  thinker_game_free(FHandle);
  inherited Destroy;
end;

function TThinkerGame.Clone: TThinkerGame;
var
  Made: PThinkerGame;
begin
  Check(thinker_game_clone(FHandle, @Made));
  Result := TThinkerGame.Create;
  Result.FHandle := Made;
end;

function TThinkerGame.Save: TThinkerBytes;
var
  Buffer: TBuffer;
begin
  Buffer := NewBuffer;
  repeat
  until Filled(Buffer, thinker_game_save(FHandle, Buffer.Data, Buffer.Capacity, @Buffer.Count));
  Result := Buffer.Bytes;
end;

function TThinkerGame.NewRulesHandle: PThinkerRules;
begin
  Check(thinker_game_rules(FHandle, @Result));
end;

function TThinkerGame.Info: ThinkerGameInfo;
begin
  Check(thinker_game_info(FHandle, Sized(Result, SizeOf(Result))));
end;

function TThinkerGame.GetExact: Boolean;
begin
  Result := Info.exact <> 0;
end;

procedure TThinkerGame.SetExact(Value: Boolean);
begin
  Check(thinker_game_set_exact(FHandle, Ord(Value)));
end;

function TThinkerGame.Seats: Integer;
begin
  Result := Info.seats;
end;

function TThinkerGame.Seed: Int64;
begin
  Result := Info.seed;
end;

function TThinkerGame.Player(Seat: Integer): string;
var
  Buffer: TBuffer;
begin
  Buffer := NewBuffer;
  repeat
  until Filled(Buffer,
    thinker_game_player(FHandle, Seat, Buffer.Data, Buffer.Capacity, @Buffer.Count));
  Result := FromUtf8(Buffer.Data);
end;

function TThinkerGame.Turn: TThinkerTurn;
begin
  Result := TThinkerTurn(Info.turn - THINKER_TURN_HIDE);
end;

function TThinkerGame.TurnSeat: Integer;
begin
  Result := Info.turn_seat;
end;

function TThinkerGame.Outcome: TThinkerOutcome;
begin
  Result := TThinkerOutcome(Info.outcome - THINKER_OUTCOME_OPEN);
end;

function TThinkerGame.Winner: Integer;
begin
  Result := -1;
  if Outcome = ocWon then
    Result := Info.winner;
end;

function TThinkerGame.Rows(Seat: Integer): TThinkerRows;
var
  Buffer: TBuffer;
begin
  Buffer := NewBuffer(SizeOf(ThinkerRow));
  repeat
  until Filled(Buffer,
    thinker_game_rows(FHandle, Seat, Buffer.Data, Buffer.Capacity, @Buffer.Count));
  Result := RowsAt(Buffer.Data, Buffer.Count);
end;

function TThinkerGame.Secret(Seat: Integer): TThinkerCode;
var
  Code: TRawCode;
begin
  Check(thinker_game_secret(FHandle, Seat, @Code, SizeOf(Code)));
  Result := CodeAt(@Code, Rules.Setup.Pegs);
end;

function TThinkerGame.Target(Seat: Integer): TThinkerCode;
var
  Code: TRawCode;
begin
  Check(thinker_game_target(FHandle, Seat, @Code, SizeOf(Code)));
  Result := CodeAt(@Code, Rules.Setup.Pegs);
end;

procedure TThinkerGame.Hide(Seat: Integer; const Code: array of Byte);
begin
  Check(thinker_game_hide(FHandle, Seat, @Code, Length(Code)));
end;

procedure TThinkerGame.HideRandom(Seat: Integer);
begin
  Check(thinker_game_hide_random(FHandle, Seat));
end;

function TThinkerGame.Guess(const Code: array of Byte): TThinkerFeedback;
begin
  Check(thinker_game_guess(FHandle, @Code, Length(Code), @Result.Black, @Result.White));
end;

function TThinkerGame.PlayComputer: TThinkerRow;
var
  Unused: Boolean;
begin
  Result := PlayComputer(Unused);
end;

function TThinkerGame.PlayComputer(out WasExact: Boolean): TThinkerRow;
var
  Raw: ThinkerRow;
  IsExact: Cardinal;
  Call: TLongCall;
begin
  Check(Finish(Call,
    thinker_game_play_computer(FHandle, Start(Call, Self), Sized(Raw, SizeOf(Raw)), @IsExact)));
  Result := RowOf(Raw);
  WasExact := IsExact <> 0;
end;

procedure TThinkerGame.Resign(Seat: Integer);
begin
  Check(thinker_game_resign(FHandle, Seat));
end;

procedure TThinkerGame.Undo;
begin
  Check(thinker_game_undo(FHandle));
end;

function TThinkerGame.Hint: TThinkerAdvice;
var
  Rating, Best: ThinkerRating;
  IsExact: Cardinal;
  Call: TLongCall;
begin
  Check(Finish(Call, thinker_game_hint(FHandle, Start(Call, Self), Sized(Rating, SizeOf(Rating)),
    Sized(Best, SizeOf(Best)), @IsExact)));
  Result := AdviceOf(Rating, Best, IsExact);
end;

function TThinkerGame.Review(Seat: Integer): TThinkerReview;
var
  Buffer: TBuffer;
  Call: TLongCall;
begin
  Buffer := NewBuffer(SizeOf(ThinkerRowReview));
  repeat
  until Filled(Buffer, Finish(Call, thinker_game_review(FHandle, Seat, Start(Call, Self),
    Buffer.Data, Buffer.Capacity, @Buffer.Count)));
  Result := ReviewAt(Buffer.Data, Buffer.Count);
end;

function TThinkerGame.NewSolver(Seat: Integer; const Strategy: string): TThinkerSolver;
var
  Made: PThinkerSolver;
begin
  Check(thinker_game_solver(FHandle, Seat, PAnsiChar(ToUtf8(Strategy)), @Made));
  Result := SolverOf(Made);
end;
