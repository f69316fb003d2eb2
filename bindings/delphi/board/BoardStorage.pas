{ Saved games and preferences on disk. }
unit BoardStorage;

{$mode delphi}

interface

uses
  SysUtils, ThinkerEngine;

type
  TPreferences = record
    Preset, Level, LanguageCode: string;
    ShowSymbols: Boolean;
    { Whatever is missing or unknown keeps its default. }
    procedure Load;
    procedure Save;
  end;

{ Where the game in progress is kept after every move. }
function AutosavePath: string;
procedure KeepCopyOfAutosave;
function ReadSavedGame(const Path: string): TThinkerBytes;
{ Replaces the file in one step, so that a full disk or a crash never leaves half of it. }
procedure WriteSavedGame(const Path: string; const Bytes: TThinkerBytes);

implementation

uses
  {$ifdef mswindows} Windows, {$endif}
  Classes, FileUtil, GetText, IniFiles, StrUtils, BoardWords;

const
  Section = 'board';
  MostMegabytes = 64;

function FolderName: string;
begin
  Result := 'thinker-board';
end;

function ConfigPath(const Name: string): string;
begin
  OnGetApplicationName := FolderName;
  Result := GetAppConfigDir(False) + Name;
end;

function AutosavePath: string;
begin
  Result := ConfigPath('autosave.json');
end;

procedure KeepCopyOfAutosave;
begin
  if FileExists(AutosavePath) then
    CopyFile(AutosavePath, ConfigPath('autosave.previous.json'));
end;

function SystemLanguageCode: string;
var
  Full: string;
begin
  Full := '';
  Result := '';
  GetLanguageIDs(Full, Result);
end;

procedure TPreferences.Load;
var
  Ini: TIniFile;

  procedure Choose(var Value: string; const Wanted: string; const Known: array of string);
  begin
    if MatchStr(Wanted, Known) then
      Value := Wanted;
  end;

begin
  Preset := 'thinker';
  Level := 'original';
  LanguageCode := LanguageCodes[English];
  ShowSymbols := True;
  Choose(LanguageCode, SystemLanguageCode, LanguageCodes);
  Ini := TIniFile.Create(ConfigPath('preferences.ini'));
  try
    Choose(Preset, Ini.ReadString(Section, 'game', ''), ThinkerPresets);
    Choose(Level, Ini.ReadString(Section, 'level', ''), ThinkerLevels);
    Choose(LanguageCode, Ini.ReadString(Section, 'lang', ''), LanguageCodes);
    ShowSymbols := Ini.ReadBool(Section, 'symbols', ShowSymbols);
  finally
    Ini.Free;
  end;
end;

procedure TPreferences.Save;
var
  Ini: TIniFile;
begin
  Ini := TIniFile.Create(ConfigPath('preferences.ini'));
  try
    Ini.WriteString(Section, 'game', Preset);
    Ini.WriteString(Section, 'level', Level);
    Ini.WriteString(Section, 'lang', LanguageCode);
    Ini.WriteBool(Section, 'symbols', ShowSymbols);
  finally
    Ini.Free;
  end;
end;

function ReadSavedGame(const Path: string): TThinkerBytes;
var
  Stream: TFileStream;
begin
  Result := nil;
  Stream := TFileStream.Create(Path, fmOpenRead or fmShareDenyNone);
  try
    if Stream.Size > MostMegabytes shl 20 then
      raise Exception.Create(Tr('the file is over %d MiB, too large for a saved game',
        'Файл больше %d МиБ — это не сохранённая игра', [MostMegabytes]));
    SetLength(Result, Stream.Size);
    Stream.ReadBuffer(Pointer(Result)^, Length(Result));
  finally
    Stream.Free;
  end;
end;

function MoveOver(const Source, Target: string): Boolean;
begin
  {$ifdef mswindows}
  Result := MoveFileExW(PWideChar(UTF8Decode(Source)), PWideChar(UTF8Decode(Target)),
    MOVEFILE_REPLACE_EXISTING);
  {$else}
  Result := RenameFile(Source, Target);
  {$endif}
end;

procedure WriteSavedGame(const Path: string; const Bytes: TThinkerBytes);
var
  Temporary: string;
  Stream: TFileStream;
begin
  ForceDirectories(ExtractFileDir(Path));
  Temporary := Format('%s.%d.part', [Path, GetProcessID]);
  Stream := TFileStream.Create(Temporary, fmCreate);
  try
    try
      Stream.WriteBuffer(Pointer(Bytes)^, Length(Bytes));
      if not FileFlush(Stream.Handle) then
        RaiseLastOSError;
    finally
      Stream.Free;
    end;
    if not MoveOver(Temporary, Path) then
      RaiseLastOSError;
  except
    SysUtils.DeleteFile(Temporary);
    raise;
  end;
end;

end.
