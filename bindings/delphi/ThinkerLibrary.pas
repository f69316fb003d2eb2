{ Loads and unloads the library. It is loaded at run time rather than imported, so that a program
  still starts without it, and can say what is wrong. }
unit ThinkerLibrary;

{$I Thinker.inc}

interface

uses
  SysUtils;

const
  {$IFDEF MSWINDOWS}
  ThinkerFileName = 'thinker.dll';
  {$ELSE}
  ThinkerFileName = 'libthinker.' + SharedSuffix;
  {$ENDIF}

type
  EThinkerLibraryError = class(Exception);

{ Does nothing if the library is loaded. Without a path, it looks beside the program and then
  wherever the system does. ThinkerEngine calls this when first used; if several threads could be
  first, call it before starting them. }
procedure LoadThinker(const Path: string = '');
{ Refuses while an object of ThinkerEngine is alive. A program that ends need not call this. }
procedure UnloadThinker;
function IsThinkerLoaded: Boolean;

{ Each object of ThinkerEngine keeps the library loaded through these. }
procedure RetainThinker;
procedure ReleaseThinker;

implementation

uses
  {$IFDEF MSWINDOWS} Windows, {$ELSE} DynLibs, {$ENDIF}
  ThinkerApi;

var
  Module: HMODULE;
  ModulePath: string;
  IsBound: Boolean;
  Users: Integer;

{$IFDEF MSWINDOWS}

function OpenModule(const Path: string; var Reason: string): HMODULE;
var
  Error: Cardinal;
begin
  Result := SysUtils.SafeLoadLibrary(Path, SEM_FAILCRITICALERRORS or SEM_NOOPENFILEERRORBOX);
  Error := GetLastError;
  if Error = ERROR_BAD_EXE_FORMAT then
    Reason := Format('it is not a %d-bit DLL', [8 * SizeOf(Pointer)])
  else if FileExists(Path) then
    Reason := SysErrorMessage(Error)
  else
    Reason := 'the file was not found';
end;

function FindSymbol(const Name: string): Pointer;
begin
  Result := GetProcAddress(Module, PChar(Name));
end;

{$ELSE}

function OpenModule(const Path: string; var Reason: string): HMODULE;
begin
  Result := LoadLibrary(Path);
  Reason := GetLoadErrorStr;
end;

function FindSymbol(const Name: string): Pointer;
begin
  Result := GetProcedureAddress(Module, Name);
end;

{$ENDIF}

procedure Refuse(const Reason: string);
begin
  raise EThinkerLibraryError.CreateFmt(
    'Cannot load %s: %s. Put the %d-bit %s that came with this program in its folder.',
    [ModulePath, Reason, 8 * SizeOf(Pointer), ThinkerFileName]);
end;

function RequireSymbol(const Name: string): Pointer;
begin
  Result := FindSymbol(Name);
  if Result = nil then
    Refuse('it lacks ' + Name + ', so it is an older release or another library');
end;

function NoSymbol(const Name: string): Pointer;
begin
  Result := nil;
end;

procedure CloseModule;
begin
  IsBound := False;
  BindThinkerApi(NoSymbol);
  if Module <> 0 then
    FreeLibrary(Module);
  Module := 0;
end;

function DefaultPath: string;
begin
  Result := ExtractFilePath(ParamStr(0)) + ThinkerFileName;
  if not FileExists(Result) then
    Result := ThinkerFileName;
end;

procedure LoadThinker(const Path: string);
var
  Reason: string;
  Version: Integer;
begin
  if IsBound then
    Exit;
  ModulePath := Path;
  if Path = '' then
    ModulePath := DefaultPath;
  Reason := '';
  Module := OpenModule(ModulePath, Reason);
  if Module = 0 then
    Refuse(Reason);
  try
    @thinker_abi_version := RequireSymbol('thinker_abi_version');
    Version := thinker_abi_version();
    if Version <> THINKER_HEADER_ABI_VERSION then
      Refuse(Format('its interface has version %d, not %d', [Version, THINKER_HEADER_ABI_VERSION]));
    BindThinkerApi(RequireSymbol);
  except
    CloseModule;
    raise;
  end;
  IsBound := True;
end;

procedure UnloadThinker;
begin
  if Users > 0 then
    raise EThinkerLibraryError.CreateFmt('Cannot unload %s: free its objects first (%d left).',
      [ModulePath, Users]);
  CloseModule;
end;

function IsThinkerLoaded: Boolean;
begin
  Result := IsBound;
end;

procedure RetainThinker;
begin
  LoadThinker;
  InterlockedIncrement(Users);
end;

procedure ReleaseThinker;
begin
  InterlockedDecrement(Users);
end;

end.
