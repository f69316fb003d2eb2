{ Converts between Pascal's values and the C API's. }

type
  TUtf8 = {$IFDEF MSWINDOWS} UTF8String {$ELSE} AnsiString {$ENDIF};
  TRawRows = array of ThinkerRow;
  { Room for any code. }
  TRawCode = array[0..THINKER_MAX_PEGS - 1] of Byte;

{ On Unix, Free Pascal's strings hold UTF-8 already. }
function ToUtf8(const Text: string): TUtf8;
begin
  Result := {$IFDEF MSWINDOWS} AnsiToUtf8(Text) {$ELSE} Text {$ENDIF};
end;

function FromUtf8(Text: PAnsiChar): string;
begin
  Result := {$IFDEF MSWINDOWS} Utf8ToAnsi(Text) {$ELSE} Text {$ENDIF};
end;

{ Zeroes a struct of the C API and sets its size, which is always its first field. }
function Sized(out Struct; Size: Cardinal): Pointer;
begin
  Result := @Struct;
  FillChar(Result^, Size, 0);
  PCardinal(Result)^ := Size;
end;

function CodeAt(Pegs: Pointer; Len: Integer): TThinkerCode;
begin
  Result := nil;
  SetLength(Result, Len);
  Move(Pegs^, Pointer(Result)^, Len);
end;

function CodesAt(Pegs: Pointer; Count, Len: Integer): TThinkerCodes;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Count);
  for I := 0 to Count - 1 do
    Result[I] := CodeAt(PAnsiChar(Pegs) + I * Len, Len);
end;

function MakeThinkerCode(const Pegs: array of Byte): TThinkerCode;
begin
  Result := CodeAt(@Pegs, Length(Pegs));
end;

function MakeFeedback(Black, White: Integer): TThinkerFeedback;
begin
  Result.Black := Black;
  Result.White := White;
end;

function MakeThinkerRow(const Guess: array of Byte; Black, White: Integer): TThinkerRow;
begin
  Result.Guess := MakeThinkerCode(Guess);
  Result.Feedback := MakeFeedback(Black, White);
end;

function MakeCount(Value: Int64; Exact: Cardinal): TThinkerCount;
begin
  Result.Value := Value;
  Result.Exact := Exact <> 0;
end;

function RowOf(const Raw: ThinkerRow): TThinkerRow;
begin
  Result.Guess := CodeAt(@Raw.guess, Raw.len);
  Result.Feedback := MakeFeedback(Raw.black, Raw.white);
end;

function RowsAt(Raw: PThinkerRow; Count: Integer): TThinkerRows;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Count);
  for I := 0 to Count - 1 do
  begin
    Result[I] := RowOf(Raw^);
    Inc(Raw);
  end;
end;

{ A guess that is too long keeps its true length, for the engine to refuse. }
function RawRowsOf(const Rows: array of TThinkerRow): TRawRows;
var
  I, Place: Integer;
begin
  Result := nil;
  SetLength(Result, Length(Rows));
  for I := 0 to High(Rows) do
  begin
    Sized(Result[I], SizeOf(ThinkerRow));
    Result[I].len := Length(Rows[I].Guess);
    for Place := 0 to High(Rows[I].Guess) do
      if Place <= High(Result[I].guess) then
        Result[I].guess[Place] := Rows[I].Guess[Place];
    Result[I].black := Rows[I].Feedback.Black;
    Result[I].white := Rows[I].Feedback.White;
  end;
end;

function RatingOf(const Raw: ThinkerRating): TThinkerRating;
begin
  Result.Guess := CodeAt(@Raw.guess, Raw.len);
  Result.Parts := Raw.parts;
  Result.Worst := Raw.worst;
  Result.ExpectedSize := Raw.expected_size;
  Result.Bits := Raw.bits;
  Result.Candidate := Raw.candidate <> 0;
  Result.Exact := Raw.exact <> 0;
end;

function AdviceOf(const Rating, BestCandidate: ThinkerRating; Exact: Cardinal): TThinkerAdvice;
begin
  Result.Rating := RatingOf(Rating);
  Result.BestCandidate := RatingOf(BestCandidate);
  Result.Exact := Exact <> 0;
end;

function ReviewAt(Raw: PThinkerRowReview; Count: Integer): TThinkerReview;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Count);
  for I := 0 to Count - 1 do
  begin
    Result[I].Before := MakeCount(Raw^.before, Raw^.before_exact);
    Result[I].After := MakeCount(Raw^.after, Raw^.after_exact);
    Result[I].Candidate := Raw^.candidate <> 0;
    Result[I].RuledOutBy := Raw^.ruled_out_by;
    Result[I].Best := CodeAt(@Raw^.best, Raw^.len);
    Result[I].GuessesLost := Raw^.guesses_lost;
    Result[I].Exact := Raw^.exact <> 0;
    Inc(Raw);
  end;
end;

function SplitAtCommas(const Text: string): TThinkerNames;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, 1);
  for I := 1 to Length(Text) do
    if Text[I] = ',' then
      SetLength(Result, Length(Result) + 1)
    else
      Result[High(Result)] := Result[High(Result)] + Text[I];
end;
