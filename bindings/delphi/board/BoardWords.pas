{ The engine's values in English or Russian. }
unit BoardWords;

{$mode delphi}

interface

uses
  SysUtils, ThinkerEngine;

type
  TLanguage = (English, Russian);
  TTone = (tnPlain, tnGood, tnDoubtful, tnBad);

  { What the review says about one row. }
  TRowNote = record
    Verdict, Facts: string;
    Tone: TTone;
    ShowsBetter: Boolean;
  end;

const
  LanguageCodes: array[TLanguage] of string = ('en', 'ru');
  LanguageNames: array[TLanguage] of string = ('English', 'Русский');

var
  Language: TLanguage;

function Tr(const InEnglish, InRussian: string): string; overload;
function Tr(const InEnglish, InRussian: string; const Values: array of const): string; overload;

function GameName: string;
function PresetName(const Preset: string): string;
function LevelName(const Level: string): string;
function RulesInWords(const Setup: TThinkerSetup): string;
function KeyMeaning(IsBlack: Boolean): string;
function FeedbackInWords(const Feedback: TThinkerFeedback): string;
function HintInWords(const Advice: TThinkerAdvice; const Candidates: TThinkerCount): string;
function RowNote(const Review: TThinkerRowReview): TRowNote;
function ReviewSummary(const Reviews: TThinkerReview): string;
function ErrorInWords(Error: Exception): string;
function HowToPlay: string;

implementation

uses
  ThinkerApi;

const
  About: array[Boolean] of string = ('~', '');
  { From this many guesses lost, the review calls a guess a mistake. }
  MistakeLoss = 0.3;

function Tr(const InEnglish, InRussian: string): string;
begin
  if Language = Russian then
    Result := InRussian
  else
    Result := InEnglish;
end;

function Tr(const InEnglish, InRussian: string; const Values: array of const): string;
var
  Numbers: TFormatSettings;
begin
  Numbers := DefaultFormatSettings;
  Numbers.DecimalSeparator := Tr('.', ',')[1];
  Result := Format(Tr(InEnglish, InRussian), Values, Numbers);
end;

{ Russian nouns have a form for 1, one for 2 to 4, and one for the rest. }
function Counted(Count: Int64; const Singular, One, Few, Many: string): string;
begin
  if Language = English then
    Result := Singular + StringOfChar('s', Ord(Count <> 1))
  else if (Count mod 100 div 10 = 1) or not (Count mod 10 in [1..4]) then
    Result := Many
  else if Count mod 10 = 1 then
    Result := One
  else
    Result := Few;
  Result := IntToStr(Count) + ' ' + Result;
end;

function Codes(const Count: TThinkerCount): string;
begin
  Result := About[Count.Exact] + Counted(Count.Value, 'code', 'код', 'кода', 'кодов');
end;

function GameName: string;
begin
  Result := Tr('Thinker', 'Мыслитель');
end;

function PresetName(const Preset: string): string;
begin
  Result := Preset;
  if (Preset = 'thinker') or (Preset = '') then
    Result := GameName
  else if Preset = 'mastermind' then
    Result := Tr('Mastermind', 'Мастермайнд')
  else if Preset = 'super-mastermind' then
    Result := Tr('Super Mastermind', 'Супермастермайнд')
  else if Preset = 'bulls-and-cows' then
    Result := Tr('Bulls and Cows', 'Быки и коровы');
end;

function LevelName(const Level: string): string;
begin
  Result := Level;
  if Level = 'easy' then
    Result := Tr('Easy', 'Лёгкий')
  else if Level = 'original' then
    Result := Tr('Original', 'Обычный')
  else if Level = 'hard' then
    Result := Tr('Hard', 'Сильный');
end;

function RulesInWords(const Setup: TThinkerSetup): string;
begin
  if Setup.Repeats then
    Result := Tr('repeats allowed', 'с повторами')
  else if Setup.RepeatGuesses then
    Result := Tr('repeats in guesses only', 'повторы только в ходах')
  else
    Result := Tr('no repeats', 'без повторов');
  Result := Counted(Setup.Pegs, 'peg', 'фишка', 'фишки', 'фишек') + ' · ' +
    Counted(Setup.Colors, 'color', 'цвет', 'цвета', 'цветов') + ' · ' + Result;
end;

function KeyMeaning(IsBlack: Boolean): string;
begin
  if IsBlack then
    Result := Tr('right place', 'на месте')
  else
    Result := Tr('wrong place', 'не на месте');
end;

function FeedbackInWords(const Feedback: TThinkerFeedback): string;
begin
  Result := Tr('Your last guess has %d in the right place, and %d of a right color in a wrong place.',
    'В вашем последнем ходе на своём месте — %d, нужного цвета, но не на месте — %d.',
    [Feedback.Black, Feedback.White]);
end;

function HintInWords(const Advice: TThinkerAdvice; const Candidates: TThinkerCount): string;
begin
  if Candidates.Exact and (Candidates.Value = 1) then
    Exit(Tr('Only this code fits your rows.', 'Вашим рядам отвечает только этот код.'));
  Result := Tr('The secret is one of %s. This guess leaves at most %s.',
    'Ещё возможно: %s. После этого хода останется не больше %s.',
    [Codes(Candidates), About[Advice.Rating.Exact] + IntToStr(Advice.Rating.Worst)]);
  if not Advice.Rating.Candidate then
    Result := Result + Tr(' It cannot be the secret, but it tells the rest apart better.',
      ' Это точно не секрет, зато он лучше различает остальные.');
  if not Advice.Exact then
    Result := Result + Tr(' It is the best found, not proven best.',
      ' Это лучшее из найденного, без доказательства.');
end;

function RowNote(const Review: TThinkerRowReview): TRowNote;
begin
  Result.ShowsBetter := Review.GuessesLost > 0;
  if Result.ShowsBetter then
    Result.Verdict := Tr('Lost %s%.2f. Better:', 'Потеря %s%.2f. Лучше:',
      [About[Review.Exact], Review.GuessesLost])
  else if Review.Exact then
    Result.Verdict := Tr('Best guess', 'Лучший ход')
  else
    Result.Verdict := Tr('Best guess found', 'Лучший из найденных');

  if Review.GuessesLost >= MistakeLoss then
    Result.Tone := tnBad
  else if Result.ShowsBetter then
    Result.Tone := tnDoubtful
  else
    Result.Tone := tnGood;

  Result.Facts := About[Review.Before.Exact] + IntToStr(Review.Before.Value) + ' → ' +
    Codes(Review.After) + ' · ';
  if Review.Candidate then
    Result.Facts := Result.Facts + Tr('could be the secret', 'мог быть секретом')
  else if Review.RuledOutBy > 0 then
    Result.Facts := Result.Facts + Tr('ruled out by row %d', 'исключён рядом %d', [Review.RuledOutBy])
  else
    Result.Facts := Result.Facts + Tr('not a legal secret', 'не секрет по правилам');
end;

function ReviewSummary(const Reviews: TThinkerReview): string;
var
  Review: TThinkerRowReview;
  Lost: Double;
  Exact: Boolean;
begin
  Lost := 0;
  Exact := True;
  for Review in Reviews do
  begin
    Lost := Lost + Review.GuessesLost;
    Exact := Exact and Review.Exact;
  end;
  Result := Tr('Guesses lost against perfect play, on average: %s%.2f',
    'Потеряно ходов в сравнении с идеальной игрой, в среднем: %s%.2f', [About[Exact], Lost]);
  if not Exact then
    Result := Result + Tr(' (~ marks an estimate)', ' (~ — приблизительно)');
end;

{ The engine speaks English, so Russian has its own words for what a player can run into. }
function ErrorInWords(Error: Exception): string;
begin
  Result := UpperCase(Copy(Error.Message, 1, 1)) + Copy(Error.Message, 2, MaxInt) + '.';
  if (Language = Russian) and (Error is EThinkerError) then
    case EThinkerError(Error).Status of
      THINKER_ERROR_REPEATED_COLOR: Result := 'Цвета не должны повторяться.';
      THINKER_ERROR_LEADING_ZERO: Result := 'Код не может начинаться с 0.';
      THINKER_ERROR_BAD_FILE: Result := 'Файл повреждён или не того вида (' + Error.Message + ').';
    end;
end;

function HowToPlay: string;
begin
  Result := Tr(
    'You and the computer each hide a code, and race to crack the other''s. A guess earns a ' +
    'black key peg for each right color in the right place, and a white one for each right ' +
    'color in a wrong place. Whoever cracks the code in an earlier round wins.'#10#10 +
    'Click the palette or press a number key to place a peg. Click a peg, or press Up or Down, ' +
    'to change its color. Click a peg of an earlier row to use it again. Left and Right choose ' +
    'the place, Backspace removes a peg, Escape clears the row, and Enter submits it.',
    'Вы и компьютер загадываете по коду и отгадываете их наперегонки. За каждый верный цвет на ' +
    'своём месте ход получает чёрную фишку, а на чужом месте — белую. Побеждает тот, кто ' +
    'отгадает код за меньшее число ходов.'#10#10 +
    'Чтобы поставить фишку, щёлкните по палитре или нажмите цифру. Щелчок по фишке и стрелки ' +
    'вверх и вниз меняют её цвет, а щелчок по фишке из прошлого ряда повторяет её. Стрелки влево ' +
    'и вправо выбирают место, Backspace убирает фишку, Escape очищает ряд, Enter делает ход.');
end;

end.
