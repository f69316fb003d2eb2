{ The desktop board: a duel against the computer. }
program ThinkerBoard;

{$mode delphi}

uses
  {$ifdef unix} CThreads, {$endif}
  Interfaces, Dialogs, Forms, SysUtils, BoardWindow;

var
  Window: TBoardWindow;

begin
  Application.Title := 'Thinker';
  Application.Initialize;
  try
    { Not a main form: for one, gtk2 waits seconds on a window manager that may not be there. }
    Window := TBoardWindow.Create(Application);
    Window.Start;
    Window.Show;
  except
    on Error: Exception do
    begin
      MessageDlg('Thinker', Error.Message, mtError, [mbClose], 0);
      Halt(2);
    end;
  end;
  Application.Run;
end.
