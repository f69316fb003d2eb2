{ What the Pascal tests share. Each program takes the path of tests/data. }
unit Checks;

{$IFDEF FPC} {$MODE DELPHI} {$ENDIF}

interface

uses
  SysUtils, ThinkerEngine;

type
  TTest = procedure;

{ Runs a test, and then unloads the library, which fails if the test has leaked an object. }
procedure Run(const Name: string; Test: TTest);
{ Frees Instance when the test ends. }
function Keep(Instance: TObject): Pointer;
procedure Check(Condition: Boolean; const What: string);
procedure Same(const Found, Expected: string); overload;
procedure Same(Found, Expected: Int64); overload;
procedure Mentions(const Text, Part: string);
{ For the line after one that should have raised. }
procedure Unreachable;
function Digits(const Code: array of Byte): string;
function Spelled(const Rows: array of TThinkerRow): string;
function DataPath(const Name: string): string;
function DataBytes(const Name: string): TThinkerBytes;
{ Removes the first word from Line. }
function NextWord(var Line: string): string;

implementation

uses
  ThinkerLibrary;

var
  Kept: array of TObject;

procedure Run(const Name: string; Test: TTest);
var
  I: Integer;
begin
  try
    Test;
    for I := 0 to High(Kept) do
      Kept[I].Free;
    Kept := nil;
    UnloadThinker;
    WriteLn('ok      ', Name);
  except
    on Error: Exception do
    begin
      WriteLn('FAILED  ', Name, ': ', Error.ClassName, ': ', Error.Message);
      Halt(1);
    end;
  end;
end;

function Keep(Instance: TObject): Pointer;
begin
  SetLength(Kept, Length(Kept) + 1);
  Kept[High(Kept)] := Instance;
  Result := Instance;
end;

procedure Check(Condition: Boolean; const What: string);
begin
  if not Condition then
    raise EAssertionFailed.Create(What);
end;

procedure Same(const Found, Expected: string);
begin
  Check(Found = Expected, Format('"%s" is not "%s"', [Found, Expected]));
end;

procedure Same(Found, Expected: Int64);
begin
  Same(IntToStr(Found), IntToStr(Expected));
end;

procedure Mentions(const Text, Part: string);
begin
  Check(Pos(Part, Text) > 0, Format('"%s" lacks "%s"', [Text, Part]));
end;

procedure Unreachable;
begin
  Check(False, 'nothing was raised');
end;

function Digits(const Code: array of Byte): string;
var
  I: Integer;
begin
  Result := '';
  for I := 0 to High(Code) do
    Result := Result + IntToStr(Code[I]);
end;

function Spelled(const Rows: array of TThinkerRow): string;
var
  I: Integer;
begin
  Result := '';
  for I := 0 to High(Rows) do
    Result := Format('%s %s:%d%d',
      [Result, Digits(Rows[I].Guess), Rows[I].Feedback.Black, Rows[I].Feedback.White]);
  Result := Trim(Result);
end;

function DataPath(const Name: string): string;
begin
  Result := ParamStr(1) + '/' + Name;
end;

function DataBytes(const Name: string): TThinkerBytes;
var
  Source: file;
begin
  AssignFile(Source, DataPath(Name));
  FileMode := fmOpenRead;
  Reset(Source, 1);
  Result := nil;
  SetLength(Result, FileSize(Source));
  BlockRead(Source, Result[0], Length(Result));
  CloseFile(Source);
end;

function NextWord(var Line: string): string;
begin
  Result := Copy(Line, 1, Pos(' ', Line + ' ') - 1);
  Delete(Line, 1, Length(Result) + 1);
end;

end.
