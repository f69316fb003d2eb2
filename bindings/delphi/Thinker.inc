{ The settings that the units need, whatever the project's own are. }

{$IFDEF FPC}
  {$MODE DELPHI}
{$ELSE}
  { Delphi 7 can warn of every pointer, as a help in moving to .NET. }
  {$WARN UNSAFE_TYPE OFF}
  {$WARN UNSAFE_CODE OFF}
  {$WARN UNSAFE_CAST OFF}
{$ENDIF}

{$BOOLEVAL OFF}
{$EXTENDEDSYNTAX ON}
{$LONGSTRINGS ON}
{$TYPEDADDRESS OFF}

{ A negative number reaches the engine as a huge one, which it refuses by name. }
{$RANGECHECKS OFF}
{$OVERFLOWCHECKS OFF}
