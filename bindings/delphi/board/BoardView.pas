{ Paints a session, and moves the pieces toward where the game says they are. }
unit BoardView;

{$mode delphi}

interface

uses
  Classes, Graphics, Types, BoardLayout, BoardRaster, BoardSession;

type
  TTargetKind = (tkNothing, tkHole, tkPlayedPeg, tkSwatch, tkButton);

  { What is under the mouse. Index is a place, a color or a button. }
  TTarget = record
    Kind: TTargetKind;
    Index, Row: Integer;
  end;

  TLettering = record
    Box: TBox;
    Text: string;
    Size: Single;
    Color: TRgb;
    Bold, Wrap: Boolean;
    Alignment: TAlignment;
  end;

  TBoardView = class
  private
    FSession: TSession;
    FLayout: TBoardLayout;
    { The table and the empty fields change rarely, so they are drawn once and copied. }
    FBackdrop, FFrame: TRaster;
    FBackdropKey: string;
    FBitmap: TBitmap;
    FLetterings: array of TLettering;
    { How many rows of each field have landed, and how far the lid has slid. }
    FLanded: array[TSide] of Single;
    FLidOpen: Single;
    FScrolledBack: Integer;
    function FirstRow: Integer;
    function DraftLine: TBox;
    function Symbol(Color: Integer): string;
    procedure Letter(const Box: TBox; const Text: string; Size: Single; Color: TRgb;
      Bold: Boolean = False; Alignment: TAlignment = taLeftJustify; Wrap: Boolean = False);
    procedure DrawBackdrop;
    procedure DrawEmptyField(Side: TSide);
    procedure DrawField(Side: TSide);
    procedure DrawLid;
    procedure DrawDraft;
    procedure DrawReview;
    procedure DrawPanel;
    procedure DrawButton(Which: TBoardButton);
    procedure DrawLettering(const Lettering: TLettering);
  public
    Hover: TTarget;
    ShowSymbols: Boolean;
    constructor Create(Session: TSession);
    destructor Destroy; override;
    { Lets time pass. True if anything moved. }
    function Advance(Seconds: Single): Boolean;
    { Puts every piece in its place at once. }
    procedure Settle;
    function IsLidOpen: Boolean;
    procedure Scroll(Rows: Integer);
    function TargetAt(X, Y: Integer): TTarget;
    function Render(Width, Height: Integer): TBitmap;
  end;

implementation

uses
  GraphType, Math, SysUtils, ThinkerEngine, BoardPieces, BoardWords;

const
  Cloth = $22303A;
  Cream = $F7EFE1;
  Paper = $FBF5E9;
  Ink = $2A2326;
  FadedInk = $6E6266;
  ToneColors: array[TTone] of TRgb = ($55626C, $1F8A4C, $B9770E, $C22741);
  SecondsPerRow = 0.42;
  SecondsPerLid = 0.6;

function IsTarget(const Target: TTarget; Kind: TTargetKind; Index: Integer): Boolean;
begin
  Result := (Target.Kind = Kind) and (Target.Index = Index);
end;

constructor TBoardView.Create(Session: TSession);
begin
  FSession := Session;
  FBackdrop := TRaster.Create;
  FFrame := TRaster.Create;
  FBitmap := TBitmap.Create;
end;

destructor TBoardView.Destroy;
begin
  FBitmap.Free;
  FFrame.Free;
  FBackdrop.Free;
  inherited;
end;

function TBoardView.Advance(Seconds: Single): Boolean;

  { Pieces move forward slowly, but are taken back at once. }
  function Approach(var Value: Single; Goal, Step: Single): Boolean;
  begin
    Result := Value <> Goal;
    Value := Min(Goal, Value + Step);
  end;

var
  Side: TSide;
begin
  { One thing moves at a time: the player's key pegs, the computer's row, and then the lid. }
  Result := False;
  for Side in TSide do
    Result := Approach(FLanded[Side], Length(FSession.Rows[Side]),
      Ord(not Result) * Seconds / SecondsPerRow) or Result;
  Result := Approach(FLidOpen, Ord(FSession.Turn = tuOver),
    Ord(not Result) * Seconds / SecondsPerLid) or Result;
  if Result then
    FScrolledBack := 0;
end;

procedure TBoardView.Settle;
begin
  while Advance(3600) do;
end;

function TBoardView.IsLidOpen: Boolean;
begin
  Result := FLidOpen = 1;
end;

procedure TBoardView.Scroll(Rows: Integer);
begin
  FScrolledBack := Max(0, FScrolledBack + Min(-Rows, FirstRow));
end;

function TBoardView.FirstRow: Integer;
begin
  Result := Max(0, Length(FSession.Rows[Yours]) + Ord(FSession.Turn = tuPerson) -
    FLayout.Rows - FScrolledBack);
end;

{ The row or the tray that the player is filling. It is empty while that is out of sight. }
function TBoardView.DraftLine: TBox;
var
  Row: Integer;
  TypesAhead: Boolean;
begin
  Row := Length(FSession.Rows[Yours]) - FirstRow;
  TypesAhead := (FSession.Turn = tuComputer) and (FSession.Draft[0] <> NoColor);
  if FSession.Turn = tuHide then
    Result := FLayout.Tray(Computers)
  else if ((FSession.Turn = tuPerson) or TypesAhead) and (Row < FLayout.Rows) then
    Result := FLayout.Row(Yours, Row)
  else
    Result := Default(TBox);
end;

function TBoardView.TargetAt(X, Y: Integer): TTarget;
var
  Point: TPointF;

  procedure Consider(const Box: TBox; Kind: TTargetKind; Index: Integer; Row: Integer = 0);
  begin
    if not Box.Grown(4).Contains(Point) then
      Exit;
    Result.Kind := Kind;
    Result.Index := Index;
    Result.Row := Row;
  end;

var
  Button: TBoardButton;
  I, Row: Integer;
begin
  Result := Default(TTarget);
  if FFrame.Scale = 0 then
    Exit;
  Point := FFrame.ToDesign(X, Y);
  for Button in TBoardButton do
    if FSession.CanPress(Button) then
      Consider(FLayout.Button(Button), tkButton, Ord(Button));
  if DraftLine.Width = 0 then
    Exit;
  for I := 0 to FLayout.Colors - 1 do
    Consider(FLayout.Swatch(I), tkSwatch, I);
  for I := 0 to FLayout.Pegs - 1 do
  begin
    Consider(FLayout.Peg(DraftLine, I), tkHole, I);
    for Row := FirstRow to High(FSession.Rows[Yours]) do
      Consider(FLayout.Peg(FLayout.Row(Yours, Row - FirstRow), I), tkPlayedPeg, I, Row);
  end;
end;

function TBoardView.Symbol(Color: Integer): string;
begin
  Result := '';
  if ShowSymbols then
    Result := IntToStr(FSession.Setup.FirstColor + Color);
end;

{ Words wait until the pixels are done, since the system's fonts draw them. }
procedure TBoardView.Letter(const Box: TBox; const Text: string; Size: Single; Color: TRgb;
  Bold: Boolean; Alignment: TAlignment; Wrap: Boolean);
var
  Lettering: TLettering;
begin
  Lettering.Box := Box;
  Lettering.Text := Text;
  Lettering.Size := Size;
  Lettering.Color := Color;
  Lettering.Bold := Bold;
  Lettering.Alignment := Alignment;
  Lettering.Wrap := Wrap;
  FLetterings := FLetterings + [Lettering];
end;

procedure TBoardView.DrawLettering(const Lettering: TLettering);
var
  Area: TRect;
  Style: TTextStyle;
  Canvas: TCanvas;
begin
  Area := FFrame.ToPixels(Lettering.Box);
  Canvas := FBitmap.Canvas;
  Canvas.Font.Color := SwapEndian(Lettering.Color) shr 8;
  Canvas.Font.Bold := Lettering.Bold;
  Canvas.Font.Height := -Max(1, Round(Lettering.Size * FFrame.Scale));
  { Fonts and languages differ in width, so a line that is too long shrinks. }
  while not Lettering.Wrap and (Canvas.Font.Height < -6) and
    (Canvas.TextWidth(Lettering.Text) > Area.Width) do
    Canvas.Font.Height := Canvas.Font.Height + 1;
  Style := Default(TTextStyle);
  Style.Alignment := Lettering.Alignment;
  Style.Clipping := True;
  Style.Wordbreak := Lettering.Wrap;
  Style.SingleLine := not Lettering.Wrap;
  if not Lettering.Wrap then
    Style.Layout := tlCenter;
  Canvas.TextRect(Area, Area.Left, Area.Top, Lettering.Text, Style);
end;

procedure TBoardView.DrawEmptyField(Side: TSide);

  procedure DrawHoles(const Line: TBox; Surface: TRgb);
  var
    Place: Integer;
  begin
    for Place := 0 to FLayout.Pegs - 1 do
      DrawHollow(FBackdrop, FLayout.Peg(Line, Place).Grown(-0.24 * FLayout.PegSize), Circular,
        Surface, 0.5);
  end;

var
  Line, Key: TBox;
  Row, I: Integer;
begin
  DrawSlab(FBackdrop, FLayout.Field(Side), 22, 6, Crimson);
  for Row := 0 to FLayout.Rows - 1 do
  begin
    Line := FLayout.Row(Side, Row);
    DrawHollow(FBackdrop, Line, Line.Height / 4, Crimson, 0.2);
    DrawHoles(Line, Crimson);
    DrawSlab(FBackdrop, FLayout.Ring(Line), Circular, 1.2, Mix(Crimson, $FF6A80, 0.42));
    for I := 0 to FLayout.Pegs - 1 do
    begin
      Key := FLayout.KeyPeg(Line, I);
      DrawHollow(FBackdrop, Key.Grown(-0.29 * Key.Width), Circular, Crimson, 0.12);
    end;
  end;
  DrawHollow(FBackdrop, FLayout.Tray(Side), 16, Crimson, 0.5);
  DrawHoles(FLayout.Tray(Side), Mix(Crimson, Black, 0.5));
end;

procedure TBoardView.DrawBackdrop;
var
  Side: TSide;
begin
  FBackdrop.Clear(Mix(Cloth, White, 0.07), Mix(Cloth, Black, 0.55));
  for Side in TSide do
    DrawEmptyField(Side);
  FBackdrop.Fill(MessageBox.Moved(0, 5), 14, Black, Black, 0.45, 16);
  FBackdrop.Fill(MessageBox, 14, Paper, Mix(Paper, Gold, 0.15));
  DrawHollow(FBackdrop, PaletteBox, 18, Cloth, 0.3);
end;

procedure TBoardView.DrawField(Side: TSide);
var
  Line: TBox;
  Landed: Single;
  Row, I, Color: Integer;
begin
  Letter(FLayout.Nameplate(Side), FSession.Name(Side), 19, Cream, True, taCenter);
  for Row := FirstRow to FirstRow + FLayout.Rows - 1 do
  begin
    Line := FLayout.Row(Side, Row - FirstRow);
    DrawDigits(FFrame, Square(Line.Left + 14, Line.Center.Y, 10), IntToStr(Row + 1), Cream, 0.6);
    if Row >= Length(FSession.Rows[Side]) then
      Continue;
    { The pegs land one after another, and then the key pegs do. }
    Landed := (FLanded[Side] - Row) * (2 * FLayout.Pegs + 2) + FLayout.Pegs * Ord(Side = Yours);
    with FSession.Rows[Side][Row] do
    begin
      for I := 0 to High(Guess) do
      begin
        Color := Guess[I] - FSession.Setup.FirstColor;
        DrawPeg(FFrame, FLayout.Peg(Line, I), Color, Symbol(Color),
          Max((Landed - I) / 2, Ord(Side = Yours)));
      end;
      for I := 0 to Feedback.Black + Feedback.White - 1 do
        DrawKeyPeg(FFrame, FLayout.KeyPeg(Line, I), I < Feedback.Black,
          (Landed - FLayout.Pegs - I) / 2);
    end;
  end;
  for I := 0 to High(FSession.Targets[Side]) do
  begin
    Color := FSession.Targets[Side][I] - FSession.Setup.FirstColor;
    DrawPeg(FFrame, FLayout.Peg(FLayout.Tray(Side), I), Color, Symbol(Color));
  end;
end;

{ The lid slides to the right, and stops where a row has its ring. }
procedure TBoardView.DrawLid;
var
  Tray, Lid, Mark: TBox;
  Slid: Single;
  I: Integer;
begin
  Tray := FLayout.Tray(Yours);
  Slid := Sqr(FLidOpen) * (3 - 2 * FLidOpen) * (FLayout.Ring(Tray).Left - Tray.Left - 2);
  Lid := MakeBox(Tray.Left + Slid, Tray.Top - 2, Tray.Width - Slid, Tray.Height);
  DrawSlab(FFrame, Lid, 16, 3, Mix(Crimson, $FF3355, 0.25));
  for I := -1 to 1 do
    DrawHollow(FFrame, MakeBox(FLayout.Ring(Tray).Center.X + 9 * I - 2, Lid.Top + 19, 4, 28), 2,
      Crimson, 0.15);
  for I := 0 to FLayout.Pegs - 1 do
  begin
    Mark := FLayout.Peg(Lid, I).Grown(-0.2 * FLayout.PegSize);
    if Mark.Right > FLayout.Ring(Tray).Left then
      Break;
    DrawDigits(FFrame, Mark.Moved(0, 1.3), '?', Black, 0.45);
    DrawDigits(FFrame, Mark, '?', Cream, 0.9);
  end;
end;

procedure TBoardView.DrawDraft;
var
  Line, Hole: TBox;
  I: Integer;
begin
  Line := DraftLine;
  if Line.Width = 0 then
    Exit;
  FFrame.Outline(Line, Line.Height / 4, 2, Gold, 0.95);
  for I := 0 to FLayout.Pegs - 1 do
  begin
    Hole := FLayout.Peg(Line, I);
    if IsTarget(Hover, tkHole, I) then
      FFrame.Fill(Hole.Grown(3), Circular, White, White, 0.2);
    if FSession.Draft[I] <> NoColor then
      DrawPeg(FFrame, Hole, FSession.Draft[I], Symbol(FSession.Draft[I]));
    if I = FSession.Cursor then
      FFrame.Outline(Hole.Grown(0.05 * Hole.Width), Circular, 2, Gold, 1);
  end;
end;

{ A sheet over the computer's field, with a note beside each of the player's rows. }
procedure TBoardView.DrawReview;
var
  Sheet, Line, Best: TBox;
  Note: TRowNote;
  Step: Single;
  Row, I, Color: Integer;
begin
  Sheet := FLayout.Field(Computers);
  DrawSlab(FFrame, Sheet, 22, 6, Paper);
  FFrame.Fill(Sheet, 22, Paper, Mix(Paper, Gold, 0.15));
  Letter(FLayout.Nameplate(Computers), Tr('Review', 'Разбор'), 19, Ink, True, taCenter);
  for Row := FirstRow to Min(FirstRow + FLayout.Rows - 1, High(FSession.Reviews)) do
  begin
    Note := RowNote(FSession.Reviews[Row]);
    Line := FLayout.Row(Computers, Row - FirstRow);
    Step := Min(Line.Height / 2 - 1, 23);
    FFrame.Fill(Line, 8, ToneColors[Note.Tone], ToneColors[Note.Tone], 0.1);
    FFrame.Fill(MakeBox(Line.Left, Line.Top, 5, Line.Height), 2.5, ToneColors[Note.Tone],
      ToneColors[Note.Tone]);
    Line := MakeBox(Line.Left + 14, Line.Center.Y - Step, Line.Width - 22, Step);
    Letter(Line.Moved(0, Step), Note.Facts, 0.3 * Step + 7, FadedInk);
    if Note.ShowsBetter then
      for I := FLayout.Pegs - 1 downto 0 do
      begin
        Best := Square(Line.Right - Step / 2, Line.Center.Y, Step - 2);
        Color := FSession.Reviews[Row].Best[I] - FSession.Setup.FirstColor;
        DrawPeg(FFrame, Best, Color, Symbol(Color));
        Line.Width := Line.Width - Step;
      end;
    Letter(Line, Note.Verdict, 0.3 * Step + 8, ToneColors[Note.Tone], True);
  end;
  Letter(FLayout.Tray(Computers).Grown(-4).Moved(0, 6), ReviewSummary(FSession.Reviews), 14, Ink,
    False, taCenter, True);
end;

procedure TBoardView.DrawButton(Which: TBoardButton);
var
  Box: TBox;
  Face, Caption: TRgb;
begin
  Box := FLayout.Button(Which);
  Face := Mix(Cloth, $8FB0C8, 0.33);
  Caption := Cream;
  if (Which = bbSubmit) or (Which = bbReview) and (FSession.Reviews <> nil) then
  begin
    Face := Gold;
    Caption := Ink;
  end;
  if not FSession.CanPress(Which) then
  begin
    Face := Mix(Cloth, Face, 0.12);
    Caption := Mix(Cloth, Cream, 0.4);
  end
  else if IsTarget(Hover, tkButton, Ord(Which)) then
    Face := Mix(Face, White, 0.2);
  DrawSlab(FFrame, Box, 12, 2.5, Face);
  Letter(Box.Grown(-6), FSession.Caption(Which), IfThen(Which = bbSubmit, 18, 14), Caption, True,
    taCenter);
end;

procedure TBoardView.DrawPanel;
var
  Inside: TBox;
  Button: TBoardButton;
  Color: Integer;
begin
  Letter(TitleBox, PresetName(FSession.Preset), 36, Cream, True);
  Letter(SubtitleBox, RulesInWords(FSession.Setup), 14, Mix(Cloth, Cream, 0.7));
  Inside := MessageBox.Grown(-20);
  Letter(MakeBox(Inside.Left, Inside.Top - 4, Inside.Width, 34), FSession.Headline, 22,
    Mix(ToneColors[FSession.Tone], Ink, Ord(FSession.Tone = tnPlain)), True);
  Letter(MakeBox(Inside.Left, Inside.Top + 38, Inside.Width, Inside.Height - 62), FSession.Detail,
    15, Ink, False, taLeftJustify, True);
  Inside := MakeBox(Inside.Left, Inside.Bottom - 14, Inside.Width / 2, 20);
  for Color := 0 to 1 do
  begin
    DrawKeyPeg(FFrame, Square(Inside.Left + 8, Inside.Center.Y, 15), Color = 0, 1);
    Letter(MakeBox(Inside.Left + 22, Inside.Top, Inside.Width - 24, Inside.Height),
      KeyMeaning(Color = 0), 12.5, FadedInk);
    Inside := Inside.Moved(Inside.Width, 0);
  end;
  for Color := 0 to FLayout.Colors - 1 do
    DrawPeg(FFrame, FLayout.Swatch(Color).Grown(2.5 * Ord(IsTarget(Hover, tkSwatch, Color))), Color,
      IntToStr(FSession.Setup.FirstColor + Color));
  for Button in TBoardButton do
    DrawButton(Button);
end;

function TBoardView.Render(Width, Height: Integer): TBitmap;
var
  Key: string;
  Image: TRawImage;
  Lettering: TLettering;
begin
  FLayout := TBoardLayout.Create(FSession.Setup.Pegs, FSession.Setup.Colors, FSession.Setup.Tries);
  Key := Format('%d %d %d %d', [Width, Height, FLayout.Pegs, FLayout.Rows]);
  if Key <> FBackdropKey then
  begin
    FBackdropKey := Key;
    FBackdrop.Resize(Width, Height, Design);
    DrawBackdrop;
  end;

  FFrame.CopyFrom(FBackdrop);
  FLetterings := nil;
  DrawPanel;
  DrawField(Yours);
  DrawLid;
  if FSession.Reviews = nil then
    DrawField(Computers)
  else
    DrawReview;
  DrawDraft;

  Image := Default(TRawImage);
  Image.Description.Init_BPP32_B8G8R8_BIO_TTB(FFrame.Width, FFrame.Height);
  Image.Data := FFrame.Data;
  Image.DataSize := FFrame.Width * FFrame.Height * SizeOf(TRgb);
  FBitmap.LoadFromRawImage(Image, False);
  for Lettering in FLetterings do
    DrawLettering(Lettering);
  Result := FBitmap;
end;

end.
