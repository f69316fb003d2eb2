{ One sitting at the board: the engine's game, the row being filled, and what to tell the player.
  It knows nothing of windows, and leaves every rule to the engine. }
unit BoardSession;

{$mode delphi}

interface

uses
  SysUtils, ThinkerEngine, BoardJob, BoardLayout, BoardWords;

const
  { A field holds the guesses of the seat with its number. }
  Yours = PersonSeat;
  Computers = ComputerSeat;
  NoColor = -1;

type
  TSide = Yours..Computers;

  TSession = class
  private
    FGame: TThinkerGame;
    FJob: TJob;
    FLastMoveWasExact: Boolean;
    procedure Adopt(Game: TThinkerGame);
    procedure StartJob(Kind: TJobKind);
    function OwnSecret: TThinkerCode;
    function HasCracked(Side: TSide): Boolean;
    procedure GameChanged;
    procedure NarrateOutcome;
    procedure Say(ATone: TTone; const AHeadline, ADetail: string);
    procedure SetDraft(const Code: array of Byte);
    procedure Submit;
    procedure DrawSecret;
    procedure Undo;
  public
    { The game as it was after the last change. The view reads these. }
    Setup: TThinkerSetup;
    Preset, Level: string;
    Turn: TThinkerTurn;
    Rows: array[TSide] of TThinkerRows;
    { The code that each side guesses at, or nil while it is hidden. }
    Targets: array[TSide] of TThinkerCode;
    { A color, counted from 0, or NoColor for each place. }
    Draft: array of Integer;
    Cursor: Integer;
    Reviews: TThinkerReview;
    Headline, Detail: string;
    Tone: TTone;
    OnMove: procedure of object;

    destructor Destroy; override;
    procedure NewGame(const APreset, ALevel: string; Seed: Int64);
    { Leaves the current game alone unless the saved one can be played here. }
    procedure Load(const Bytes: TThinkerBytes);
    function Save: TThinkerBytes;
    { Takes in the result of a finished job. True if there was one. }
    function Poll: Boolean;
    function IsBusy: Boolean;
    procedure ShowError(Error: Exception);
    { Says how the game stands. }
    procedure Narrate;

    procedure Place(Color: Integer);
    procedure Cycle(At, Step: Integer);
    procedure MoveCursor(Step: Integer);
    procedure Erase;
    procedure Clear;
    procedure Resign;
    { The main button of a finished game starts a new one, which is left to the window. }
    procedure Press(Button: TBoardButton);
    function CanPress(Button: TBoardButton): Boolean;
    function Caption(Button: TBoardButton): string;
    function Name(Side: TSide): string;
  end;

implementation

uses
  ThinkerApi;

destructor TSession.Destroy;
begin
  FJob.Free;
  FGame.Free;
  inherited;
end;

procedure TSession.NewGame(const APreset, ALevel: string; Seed: Int64);
var
  Rules: TThinkerRules;
begin
  Rules := TThinkerRules.Create(APreset);
  try
    Adopt(TThinkerGame.CreateDuel(Rules, ThinkerPerson, ALevel, Seed));
  finally
    Rules.Free;
  end;
end;

procedure TSession.Load(const Bytes: TThinkerBytes);
begin
  Adopt(TThinkerGame.Load(Bytes));
end;

function TSession.Save: TThinkerBytes;
begin
  Result := FGame.Save;
end;

procedure TSession.Adopt(Game: TThinkerGame);
begin
  if (Game.Seats <> 2) or (Game.Player(PersonSeat) <> ThinkerPerson) or
    (Game.Player(ComputerSeat) = ThinkerPerson) then
  begin
    Game.Free;
    raise Exception.Create(Tr('this board plays only duels of a person against the computer',
      'Здесь можно играть только вдвоём с компьютером, и первым ходит человек'));
  end;
  FGame.Free;
  FGame := Game;
  Setup := FGame.Rules.Setup;
  Preset := FGame.Rules.PresetName;
  Level := FGame.Player(ComputerSeat);
  FLastMoveWasExact := True;
  Clear;
  GameChanged;
end;

procedure TSession.StartJob(Kind: TJobKind);
begin
  FreeAndNil(FJob);
  FJob := TJob.Create(Kind, FGame);
end;

function TSession.IsBusy: Boolean;
begin
  Result := FJob <> nil;
end;

{ Nil for a game that was resigned before the secret was hidden. }
function TSession.OwnSecret: TThinkerCode;
begin
  Result := nil;
  try
    Result := FGame.Secret(PersonSeat);
  except
    on Error: EThinkerError do
      if Error.Status <> THINKER_ERROR_WRONG_STATE then
        raise;
  end;
end;

function TSession.HasCracked(Side: TSide): Boolean;
begin
  Result := (Rows[Side] <> nil) and (Rows[Side][High(Rows[Side])].Feedback.Black = Setup.Pegs);
end;

procedure TSession.GameChanged;
var
  Side: TSide;
begin
  FreeAndNil(FJob);
  Reviews := nil;
  Turn := FGame.Turn;
  for Side in TSide do
  begin
    Rows[Side] := FGame.Rows(Side);
    Targets[Side] := nil;
  end;
  if Turn <> tuHide then
    Targets[Computers] := OwnSecret;
  if Turn = tuOver then
    Targets[Yours] := FGame.Target(PersonSeat);
  if Turn = tuComputer then
    StartJob(jkMove);
  Narrate;
  if Assigned(OnMove) then
    OnMove;
end;

function TSession.Poll: Boolean;
var
  Job: TJob;
begin
  Result := IsBusy and FJob.Finished;
  if not Result then
    Exit;
  Job := FJob;
  FJob := nil;
  try
    if Job.FatalException is Exception then
      ShowError(Exception(Job.FatalException))
    else
      case Job.Kind of
        jkMove:
          begin
            FGame.Free;
            FGame := Job.Game;
            Job.Game := nil;
            FLastMoveWasExact := Job.MoveWasExact;
            GameChanged;
          end;
        jkHint:
          begin
            SetDraft(Job.Advice.Rating.Guess);
            Say(tnPlain, Tr('Hint', 'Подсказка'), HintInWords(Job.Advice, Job.Candidates));
          end;
        jkReview:
          begin
            Narrate;
            Reviews := Job.Review;
          end;
      end;
  finally
    Job.Free;
  end;
end;

procedure TSession.Say(ATone: TTone; const AHeadline, ADetail: string);
begin
  Tone := ATone;
  Headline := AHeadline;
  Detail := ADetail;
end;

procedure TSession.ShowError(Error: Exception);
begin
  Say(tnBad, Tr('That did not work', 'Так не получится'), ErrorInWords(Error));
end;

procedure TSession.Narrate;
var
  Attempt: string;
begin
  Attempt := Tr('Try %d', 'Ход %d', [Length(Rows[Yours]) + 1]);
  if Setup.Tries > 0 then
    Attempt := Attempt + Tr(' of %d', ' из %d', [Setup.Tries]);
  if FGame.Outcome <> ocOpen then
    NarrateOutcome
  else if Turn = tuHide then
    Say(tnPlain, Tr('Hide your code', 'Загадайте код'), Tr(
      'Fill the tray of the right field with a code for the computer to crack. Click the ' +
      'palette or press the number keys, then press Enter.',
      'Составьте в лотке правого поля код, который будет отгадывать компьютер. Щёлкайте по ' +
      'палитре или нажимайте цифры, затем нажмите Enter.'))
  else if Turn = tuComputer then
    Say(tnPlain, Tr('The computer thinks…', 'Компьютер думает…'), '')
  else if Rows[Yours] = nil then
    Say(tnPlain, Attempt, Tr(
      'The computer''s code is under the lid. Crack it before the computer cracks yours.',
      'Код компьютера лежит под крышкой. Отгадайте его раньше, чем компьютер отгадает ваш.'))
  else
    Say(tnPlain, Attempt, FeedbackInWords(Rows[Yours][High(Rows[Yours])].Feedback));
  if (Turn = tuPerson) and not FLastMoveWasExact then
    Detail := Detail + Tr(#10#10'The computer''s move was the best it found, not proven best.',
      #10#10'Ход компьютера — лучший из найденных, без доказательства.');
end;

procedure TSession.NarrateOutcome;
var
  Next: string;
begin
  if Turn <> tuOver then
    Next := Tr('You may still play out your rows, or give up (Ctrl+G) to see the code.',
      'Можно доиграть оставшиеся ряды или сдаться (Ctrl+G) и увидеть код.')
  else if Rows[Yours] <> nil then
    Next := Tr('The review shows how good each of your guesses was.',
      'Разбор покажет, насколько хорош был каждый ваш ход.')
  else
    Next := '';
  if FGame.Outcome = ocDraw then
    Say(tnDoubtful, Tr('A draw', 'Ничья'),
      Tr('Neither of you was faster. ', 'Никто никого не опередил. ') + Next)
  else if (FGame.Winner = PersonSeat) and not HasCracked(Yours) then
    Say(tnGood, Tr('The computer gave up', 'Компьютер сдался'), Next)
  else if FGame.Winner = PersonSeat then
    Say(tnGood, Tr('You won!', 'Вы победили!'), Tr('You cracked the code on try %d. ',
      'Вы отгадали код на %d-м ходу. ', [Length(Rows[Yours])]) + Next)
  else if HasCracked(Computers) then
    Say(tnBad, Tr('The computer won', 'Компьютер победил'), Tr('It cracked your code on try %d. ',
      'Он отгадал ваш код на %d-м ходу. ', [Length(Rows[Computers])]) + Next)
  else
    Say(tnBad, Tr('You gave up', 'Вы сдались'), Next);
end;

procedure TSession.SetDraft(const Code: array of Byte);
var
  I: Integer;
begin
  for I := 0 to High(Code) do
    Draft[I] := Code[I] - Setup.FirstColor;
  Cursor := 0;
end;

procedure TSession.Clear;
var
  I: Integer;
begin
  SetLength(Draft, Setup.Pegs);
  for I := 0 to High(Draft) do
    Draft[I] := NoColor;
  Cursor := 0;
end;

procedure TSession.MoveCursor(Step: Integer);
begin
  Cursor := (Cursor + Step + Setup.Pegs) mod Setup.Pegs;
end;

procedure TSession.Place(Color: Integer);
begin
  if (Color < 0) or (Color >= Setup.Colors) then
    Exit;
  Draft[Cursor] := Color;
  MoveCursor(1);
end;

procedure TSession.Cycle(At, Step: Integer);
begin
  Cursor := At;
  if (Draft[At] = NoColor) and (Step < 0) then
    Draft[At] := 0;
  Draft[At] := (Draft[At] + Step + Setup.Colors) mod Setup.Colors;
end;

procedure TSession.Erase;
begin
  if (Cursor > 0) or (Draft[High(Draft)] <> NoColor) then
    MoveCursor(-1);
  Draft[Cursor] := NoColor;
end;

procedure TSession.Submit;
var
  Code: TThinkerCode;
  I: Integer;
begin
  Code := nil;
  for I := 0 to High(Draft) do
  begin
    if Draft[I] = NoColor then
    begin
      Cursor := I;
      raise Exception.Create(Tr('put a peg in every hole first', 'Сначала заполните все лунки'));
    end;
    Code := Code + [Setup.FirstColor + Draft[I]];
  end;
  if Turn = tuHide then
    FGame.Hide(PersonSeat, Code)
  else
    FGame.Guess(Code);
  Clear;
  GameChanged;
end;

{ Borrows the secret of a game with a fresh seed, so that each press offers another. }
procedure TSession.DrawSecret;
var
  Other: TThinkerGame;
begin
  Other := TThinkerGame.CreateDuel(FGame.Rules, ThinkerPerson, 'first', ThinkerRandomSeed);
  try
    Other.HideRandom(PersonSeat);
    SetDraft(Other.Secret(PersonSeat));
  finally
    Other.Free;
  end;
end;

{ What was taken back returns to the row being filled. }
procedure TSession.Undo;
var
  Before: TThinkerRows;
  Secret: TThinkerCode;
begin
  Before := Rows[Yours];
  Secret := Targets[Computers];
  FGame.Undo;
  FLastMoveWasExact := True;
  GameChanged;
  if Length(Rows[Yours]) < Length(Before) then
    SetDraft(Before[High(Before)].Guess)
  else if Turn = tuHide then
    SetDraft(Secret);
end;

procedure TSession.Resign;
begin
  FGame.Resign(PersonSeat);
  GameChanged;
end;

function TSession.CanPress(Button: TBoardButton): Boolean;
begin
  case Button of
    bbSubmit: Result := Turn <> tuComputer;
    bbHint: Result := Turn in [tuHide, tuPerson];
    bbUndo: Result := Turn <> tuHide;
    bbReview: Result := (Turn <> tuComputer) and (Rows[Yours] <> nil);
  end;
end;

procedure TSession.Press(Button: TBoardButton);

  procedure Think(Kind: TJobKind);
  begin
    StartJob(Kind);
    Say(tnPlain, Tr('Thinking…', 'Минутку…'), '');
  end;

begin
  if not CanPress(Button) then
    Exit;
  case Button of
    bbSubmit: Submit;
    bbUndo: Undo;
    bbHint:
      if Turn = tuHide then
        DrawSecret
      else
        Think(jkHint);
    bbReview:
      if Reviews = nil then
        Think(jkReview)
      else
        Reviews := nil;
  end;
end;

function TSession.Caption(Button: TBoardButton): string;
begin
  case Button of
    bbSubmit:
      case Turn of
        tuHide: Result := Tr('Hide the code', 'Загадать');
        tuOver: Result := Tr('New game', 'Новая игра');
      else
        Result := Tr('Check the row', 'Сделать ход');
      end;
    bbHint:
      if Turn = tuHide then
        Result := Tr('Random', 'Наугад')
      else
        Result := Tr('Hint', 'Подсказка');
    bbUndo: Result := Tr('Undo', 'Отменить');
    bbReview: Result := Tr('Review', 'Разбор');
  end;
end;

function TSession.Name(Side: TSide): string;
begin
  if Side = Yours then
    Result := Tr('You', 'Вы')
  else
    Result := Tr('Computer', 'Компьютер') + ' · ' + LevelName(Level);
end;

end.
