{ The window: menus, keys and the mouse. }
unit BoardWindow;

{$mode delphi}

interface

uses
  Classes, Controls, Dialogs, ExtCtrls, Forms, Menus, SysUtils,
  BoardLayout, BoardSession, BoardStorage, BoardView;

type
  TCommand = (cmNew, cmOpen, cmSave, cmUndo, cmHint, cmReview, cmResign, cmQuit, cmPreset, cmLevel,
    cmLanguage, cmSymbols, cmHelp);

  { Choice is the preset, level or language that the item stands for. }
  TCommandItem = class(TMenuItem)
  public
    Role: TCommand;
    Choice: string;
  end;

  TBoardWindow = class(TForm)
  private
    FPreferences: TPreferences;
    FSession: TSession;
    FView: TBoardView;
    FSurface: TPaintBox;
    FTimer: TTimer;
    FLastTick: QWord;
    FItems: array of TCommandItem;
    procedure BuildMenus;
    procedure UpdateMenus;
    function ItemCaption(Item: TCommandItem): string;
    procedure ItemClicked(Sender: TObject);
    procedure Obey(Command: TCommand; const Choice: string = '');
    procedure Press(Button: TBoardButton);
    procedure NewGame(Seed: Int64);
    procedure Open(const Path: string);
    function AskForPath(Dialog: TOpenDialog; out Path: string): Boolean;
    function MayAbandonGame: Boolean;
    procedure Autosave;
    procedure ShowSession;
    procedure ShowError(Sender: TObject; Error: Exception);
    procedure Tick(Sender: TObject);
    procedure PaintSurface(Sender: TObject);
    procedure MouseMoved(Sender: TObject; Shift: TShiftState; X, Y: Integer);
    procedure MousePressed(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
    procedure WheelTurned(Sender: TObject; Shift: TShiftState; Delta: Integer; At: TPoint;
      var Handled: Boolean);
  protected
    procedure DoClose(var CloseAction: TCloseAction); override;
    procedure KeyDown(var Key: Word; Shift: TShiftState); override;
    procedure KeyPress(var Key: Char); override;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    { Starts the game that the command line asks for, or else resumes the last one. }
    procedure Start;
  end;

implementation

uses
  LCLType, Math, StrUtils, ThinkerEngine, BoardWords;

const
  FrameMilliseconds = 20;
  NewGameCommands = [cmNew, cmPreset, cmLevel];
  PreferenceCommands = [cmPreset..cmSymbols];

procedure SetLanguage(const Code: string);
begin
  if not MatchStr(Code, LanguageCodes) then
    raise Exception.CreateFmt('unknown language "%s": choose en or ru', [Code]);
  Language := TLanguage(IndexStr(Code, LanguageCodes));
end;

constructor TBoardWindow.Create(AOwner: TComponent);
var
  Fit: Single;
begin
  CreateNew(AOwner);
  FSession := TSession.Create;
  FView := TBoardView.Create(FSession);
  FPreferences.Load;

  FSurface := TPaintBox.Create(Self);
  FSurface.Parent := Self;
  FSurface.Align := alClient;
  FSurface.OnPaint := PaintSurface;
  FSurface.OnMouseMove := MouseMoved;
  FSurface.OnMouseDown := MousePressed;
  FSurface.OnMouseWheel := WheelTurned;
  FTimer := TTimer.Create(Self);
  FTimer.Enabled := False;
  FTimer.Interval := FrameMilliseconds;
  FTimer.OnTimer := Tick;
  BuildMenus;

  DoubleBuffered := True;
  Fit := Min(Screen.PixelsPerInch / 96,
    0.85 * Min(Screen.Width / Design.Width, Screen.Height / Design.Height));
  SetBounds(0, 0, Round(Fit * Design.Width), Round(Fit * Design.Height) + 28);
  Constraints.MinWidth := 540;
  Constraints.MinHeight := 370;
  Position := poScreenCenter;
  ShowInTaskBar := stAlways;
end;

destructor TBoardWindow.Destroy;
begin
  Application.OnException := nil;
  FTimer.Free;
  FView.Free;
  FSession.Free;
  inherited;
end;

procedure TBoardWindow.DoClose(var CloseAction: TCloseAction);
begin
  Application.Terminate;
end;

procedure TBoardWindow.Start;

  function Option(const Name, Default: string): string;
  begin
    Result := IfThen(Application.HasOption(Name), Application.GetOptionValue(Name), Default);
  end;

const
  Options: array[0..3] of string = ('game:', 'level:', 'seed:', 'lang:');
var
  Files: TStringArray;
  Complaint: string;
begin
  Complaint := Application.CheckOptions('', Options);
  if Complaint <> '' then
    raise Exception.Create(Complaint + #10 +
      'Usage: thinker-board [--game=PRESET] [--level=LEVEL] [--seed=N] [--lang=en|ru] [FILE]');
  Files := Application.GetNonOptions('', Options);
  FPreferences.Preset := Option('game', FPreferences.Preset);
  FPreferences.Level := Option('level', FPreferences.Level);
  FPreferences.LanguageCode := Option('lang', FPreferences.LanguageCode);
  SetLanguage(FPreferences.LanguageCode);
  NewGame(Int64(StrToQWord(Option('seed', IntToStr(ThinkerRandomSeed)))));

  if Files <> nil then
    Open(Files[0]);
  if (Files <> nil) or (Option('game', '') + Option('level', '') + Option('seed', '') <> '') then
    { The first move replaces the autosave, and nobody was asked. }
    KeepCopyOfAutosave
  else if FileExists(AutosavePath) then
    try
      Open(AutosavePath);
    except
      on Error: Exception do
      begin
        { A later version may have written it, so it must survive the next move. }
        RenameFile(AutosavePath, ChangeFileExt(AutosavePath, '.unreadable.json'));
        FSession.ShowError(Error);
      end;
    end;
  FSession.OnMove := Autosave;
  Application.OnException := ShowError;
  ShowSession;
end;

procedure TBoardWindow.NewGame(Seed: Int64);
begin
  FSession.NewGame(FPreferences.Preset, FPreferences.Level, Seed);
  FView.Settle;
end;

procedure TBoardWindow.Open(const Path: string);
begin
  FSession.Load(ReadSavedGame(Path));
  { The next game is like this one, as far as the menus can offer that. }
  FPreferences.Preset := IfThen(FSession.Preset = '', FPreferences.Preset, FSession.Preset);
  if MatchStr(FSession.Level, ThinkerLevels) then
    FPreferences.Level := FSession.Level;
  FView.Settle;
end;

{ A game can go on without its autosave, so a failure only adds to the message. }
procedure TBoardWindow.Autosave;
begin
  try
    WriteSavedGame(AutosavePath, FSession.Save);
  except
    on Error: Exception do
      FSession.Detail := FSession.Detail + #10 +
        Tr('Not saved: ', 'Не сохранено: ') + Error.Message;
  end;
end;

procedure TBoardWindow.BuildMenus;
var
  Group: TMenuItem;

  procedure AddGroup;
  begin
    Group := TMenuItem.Create(Self);
    Menu.Items.Add(Group);
  end;

  procedure Add(Command: TCommand; Keys: TShortCut = 0; const Choice: string = '');
  var
    Item: TCommandItem;
  begin
    Item := TCommandItem.Create(Self);
    Item.Role := Command;
    Item.Choice := Choice;
    Item.ShortCut := Keys;
    Item.ShowAlwaysCheckable := Command in PreferenceCommands;
    Item.OnClick := ItemClicked;
    Group.Add(Item);
    FItems := FItems + [Item];
  end;

  procedure AddChoices(Command: TCommand; const Choices: array of string);
  var
    Choice: string;
  begin
    AddGroup;
    for Choice in Choices do
      Add(Command, 0, Choice);
  end;

begin
  Menu := TMainMenu.Create(Self);
  AddGroup;
  Add(cmNew, scCtrl or VK_N);
  Add(cmOpen, scCtrl or VK_O);
  Add(cmSave, scCtrl or VK_S);
  Group.AddSeparator;
  Add(cmUndo, scCtrl or VK_Z);
  Add(cmHint, scCtrl or VK_H);
  Add(cmReview, scCtrl or VK_R);
  Add(cmResign, scCtrl or VK_G);
  Group.AddSeparator;
  Add(cmQuit, scCtrl or VK_Q);
  AddChoices(cmPreset, ThinkerPresets);
  AddChoices(cmLevel, ThinkerLevels);
  AddChoices(cmLanguage, LanguageCodes);
  Group.AddSeparator;
  Add(cmSymbols);
  AddGroup;
  Add(cmHelp, VK_F1);
end;

function TBoardWindow.ItemCaption(Item: TCommandItem): string;
begin
  case Item.Role of
    cmNew: Result := Tr('New game', 'Новая игра');
    cmOpen: Result := Tr('Open…', 'Открыть…');
    cmSave: Result := Tr('Save…', 'Сохранить…');
    cmUndo: Result := FSession.Caption(bbUndo);
    cmHint: Result := FSession.Caption(bbHint);
    cmReview: Result := FSession.Caption(bbReview);
    cmResign: Result := Tr('Give up', 'Сдаться');
    cmQuit: Result := Tr('Quit', 'Выйти');
    cmPreset: Result := PresetName(Item.Choice);
    cmLevel: Result := LevelName(Item.Choice);
    cmLanguage: Result := LanguageNames[TLanguage(IndexStr(Item.Choice, LanguageCodes))];
    cmSymbols: Result := Tr('Numbers on pegs', 'Цифры на фишках');
    cmHelp: Result := Tr('How to play', 'Как играть');
  end;
end;

procedure TBoardWindow.UpdateMenus;
var
  Titles: TStringArray;
  Item: TCommandItem;
  I: Integer;
begin
  Titles := Tr('&Game|&Rules|&Level|&View|&Help', '&Игра|&Правила|&Уровень|&Вид|&Справка').Split('|');
  for I := 0 to High(Titles) do
    Menu.Items[I].Caption := Titles[I];
  for Item in FItems do
  begin
    Item.Caption := ItemCaption(Item);
    case Item.Role of
      cmUndo: Item.Enabled := FSession.CanPress(bbUndo);
      cmHint: Item.Enabled := FSession.CanPress(bbHint);
      cmReview: Item.Enabled := FSession.CanPress(bbReview);
      cmResign: Item.Enabled := FSession.Turn in [tuPerson, tuComputer];
      cmPreset: Item.Checked := Item.Choice = FSession.Preset;
      cmLevel: Item.Checked := Item.Choice = FSession.Level;
      cmLanguage: Item.Checked := Item.Choice = FPreferences.LanguageCode;
      cmSymbols: Item.Checked := FPreferences.ShowSymbols;
    end;
  end;
end;

procedure TBoardWindow.ItemClicked(Sender: TObject);
begin
  Obey(TCommandItem(Sender).Role, TCommandItem(Sender).Choice);
  ShowSession;
end;

function TBoardWindow.AskForPath(Dialog: TOpenDialog; out Path: string): Boolean;
begin
  try
    Dialog.Filter := Tr('Saved games', 'Сохранённые игры') + '|*.json';
    Dialog.DefaultExt := 'json';
    Dialog.InitialDir := GetUserDir;
    Dialog.Title := Tr('Open a game', 'Открыть игру');
    if Dialog is TSaveDialog then
    begin
      Dialog.Title := Tr('Save the game', 'Сохранить игру');
      Dialog.Options := Dialog.Options + [ofOverwritePrompt];
    end;
    Result := Dialog.Execute;
    Path := Dialog.FileName;
  finally
    Dialog.Free;
  end;
end;

procedure TBoardWindow.Obey(Command: TCommand; const Choice: string);
var
  Path: string;
begin
  if (Command in NewGameCommands + [cmOpen]) and not MayAbandonGame then
    Exit;
  case Command of
    cmOpen:
      if AskForPath(TOpenDialog.Create(nil), Path) then
        Open(Path);
    cmSave:
      if AskForPath(TSaveDialog.Create(nil), Path) then
        WriteSavedGame(Path, FSession.Save);
    cmUndo: Press(bbUndo);
    cmHint: Press(bbHint);
    cmReview: Press(bbReview);
    cmResign: FSession.Resign;
    cmQuit: Close;
    cmPreset: FPreferences.Preset := Choice;
    cmLevel: FPreferences.Level := Choice;
    cmLanguage:
      begin
        FPreferences.LanguageCode := Choice;
        SetLanguage(Choice);
        FSession.Narrate;
      end;
    cmSymbols: FPreferences.ShowSymbols := not FPreferences.ShowSymbols;
    cmHelp: MessageDlg(Tr('How to play', 'Как играть'), HowToPlay, mtCustom, [mbOK], 0);
  end;
  if Command in NewGameCommands then
    NewGame(ThinkerRandomSeed);
  if Command in PreferenceCommands then
    FPreferences.Save;
end;

function TBoardWindow.MayAbandonGame: Boolean;
begin
  Result := (FSession.Turn = tuOver) or (FSession.Rows[Yours] = nil) or
    (QuestionDlg(GameName, Tr('Leave this game unfinished?', 'Оставить эту игру недоигранной?'),
    mtConfirmation, [mrYes, Tr('Leave it', 'Оставить'), 'IsDefault',
    mrCancel, Tr('Play on', 'Играть дальше'), 'IsCancel'], 0) = mrYes);
end;

procedure TBoardWindow.Press(Button: TBoardButton);
begin
  if (Button <> bbSubmit) or (FSession.Turn <> tuOver) then
    FSession.Press(Button)
  { A double click on the last guess must not sweep the result away. }
  else if FView.IsLidOpen then
    Obey(cmNew);
end;

{ Shows the session as it is now, and starts the clock for whatever has to move. }
procedure TBoardWindow.ShowSession;
begin
  Caption := GameName + ' — ' + FSession.Headline;
  UpdateMenus;
  FView.ShowSymbols := FPreferences.ShowSymbols;
  FView.Advance(0);
  FSurface.Invalidate;
  if not FTimer.Enabled then
    FLastTick := GetTickCount64;
  FTimer.Enabled := True;
end;

procedure TBoardWindow.Tick(Sender: TObject);
var
  Moved: Boolean;
begin
  Moved := FView.Advance(Max(GetTickCount64 - FLastTick, 1) / 1000);
  FLastTick := GetTickCount64;
  if Moved then
    FSurface.Invalidate;
  FTimer.Enabled := Moved or FSession.IsBusy;
  if FSession.Poll then
    ShowSession;
end;

procedure TBoardWindow.ShowError(Sender: TObject; Error: Exception);
begin
  FSession.ShowError(Error);
  ShowSession;
end;

procedure TBoardWindow.PaintSurface(Sender: TObject);
begin
  FSurface.Canvas.Draw(0, 0, FView.Render(FSurface.Width, FSurface.Height));
end;

procedure TBoardWindow.MouseMoved(Sender: TObject; Shift: TShiftState; X, Y: Integer);
var
  Target: TTarget;
begin
  Target := FView.TargetAt(X, Y);
  if (Target.Kind = FView.Hover.Kind) and (Target.Index = FView.Hover.Index) then
    Exit;
  FView.Hover := Target;
  FSurface.Cursor := IfThen(Target.Kind = tkNothing, crDefault, crHandPoint);
  FSurface.Invalidate;
end;

procedure TBoardWindow.MousePressed(Sender: TObject; Button: TMouseButton; Shift: TShiftState;
  X, Y: Integer);
var
  Target: TTarget;
begin
  Target := FView.TargetAt(X, Y);
  case Target.Kind of
    tkHole: FSession.Cycle(Target.Index, IfThen(Button = mbRight, -1, 1));
    tkSwatch: FSession.Place(Target.Index);
    tkButton: Press(TBoardButton(Target.Index));
    tkPlayedPeg:
      begin
        FSession.Cursor := Target.Index;
        FSession.Place(
          FSession.Rows[Yours][Target.Row].Guess[Target.Index] - FSession.Setup.FirstColor);
      end;
  end;
  ShowSession;
end;

procedure TBoardWindow.WheelTurned(Sender: TObject; Shift: TShiftState; Delta: Integer; At: TPoint;
  var Handled: Boolean);
begin
  FView.Scroll(-Sign(Delta));
  FSurface.Invalidate;
  Handled := True;
end;

procedure TBoardWindow.KeyDown(var Key: Word; Shift: TShiftState);
begin
  case Key of
    VK_RETURN: Press(bbSubmit);
    VK_LEFT: FSession.MoveCursor(-1);
    VK_RIGHT: FSession.MoveCursor(1);
    VK_UP, VK_SPACE: FSession.Cycle(FSession.Cursor, 1);
    VK_DOWN: FSession.Cycle(FSession.Cursor, -1);
    VK_BACK: FSession.Erase;
    VK_ESCAPE: FSession.Clear;
    VK_PRIOR: FView.Scroll(-1);
    VK_NEXT: FView.Scroll(1);
  else
    inherited;
    Exit;
  end;
  Key := 0;
  ShowSession;
end;

procedure TBoardWindow.KeyPress(var Key: Char);
begin
  if Key in ['0'..'9'] then
    FSession.Place(Ord(Key) - Ord('0') - FSession.Setup.FirstColor);
  ShowSession;
end;

end.
