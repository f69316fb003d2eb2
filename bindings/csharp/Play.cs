// The computer plays a solo game for each PRESET STRATEGY SEED on the command line.
// Each game prints as those three words, the secret and the guesses.
//
//     mcs Play.cs && LD_LIBRARY_PATH=FOLDER_OF_LIBRARY mono Play.exe thinker original 7

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using static Thinker;

static class Thinker
{
    const CallingConvention Cdecl = CallingConvention.Cdecl;
    public const uint TurnOver = 4;

    [StructLayout(LayoutKind.Sequential)]
    public struct Row
    {
        public uint Size, Len;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 16)] public byte[] Guess;
        public uint Black, White;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct GameInfo
    {
        public uint Size, Seats, Turn, TurnSeat, Outcome, Winner, Exact, Reserved;
        public ulong Seed;
    }

    [DllImport("thinker", CallingConvention = Cdecl)]
    static extern int thinker_last_error([Out] byte[] text, uint capacity, out int needed);
    [DllImport("thinker", CallingConvention = Cdecl)]
    public static extern int thinker_rules_preset(string name, out IntPtr rules);
    [DllImport("thinker", CallingConvention = Cdecl)]
    public static extern int thinker_rules_free(IntPtr rules);
    [DllImport("thinker", CallingConvention = Cdecl)]
    public static extern int thinker_game_new(
        IntPtr rules, string first, string second, ulong seed, out IntPtr game);
    [DllImport("thinker", CallingConvention = Cdecl)]
    public static extern int thinker_game_info(IntPtr game, ref GameInfo info);
    [DllImport("thinker", CallingConvention = Cdecl)]
    public static extern int thinker_game_play_computer(
        IntPtr game, IntPtr control, ref Row row, out uint exact);
    [DllImport("thinker", CallingConvention = Cdecl)]
    public static extern int thinker_game_secret(
        IntPtr game, uint seat, [Out] byte[] pegs, uint len);
    [DllImport("thinker", CallingConvention = Cdecl)]
    public static extern int thinker_game_free(IntPtr game);

    public static void Check(int status)
    {
        if (status == 0) return;
        var text = new byte[1024];
        thinker_last_error(text, (uint)text.Length, out int needed);
        throw new InvalidOperationException(Encoding.UTF8.GetString(text, 0, needed - 1));
    }
}

static class Play
{
    static List<string> PlayGame(string preset, string strategy, ulong seed)
    {
        IntPtr rules = IntPtr.Zero, game = IntPtr.Zero;
        try
        {
            Check(thinker_rules_preset(preset, out rules));
            Check(thinker_game_new(rules, strategy, null, seed, out game));
            var info = new GameInfo { Size = (uint)Marshal.SizeOf<GameInfo>() };
            var row = new Row { Size = (uint)Marshal.SizeOf<Row>() };
            var codes = new List<string>();
            do
            {
                Check(thinker_game_play_computer(game, IntPtr.Zero, ref row, out _));
                codes.Add(string.Concat(row.Guess.Take((int)row.Len)));
                Check(thinker_game_info(game, ref info));
            } while (info.Turn != TurnOver);

            var secret = new byte[row.Len];
            Check(thinker_game_secret(game, 0, secret, row.Len));
            codes.Insert(0, string.Concat(secret));
            return codes;
        }
        finally
        {
            thinker_game_free(game);
            thinker_rules_free(rules);
        }
    }

    static void Main(string[] args)
    {
        for (int i = 0; i + 2 < args.Length; i += 3)
        {
            var codes = PlayGame(args[i], args[i + 1], ulong.Parse(args[i + 2]));
            Console.WriteLine(string.Join(" ", args.Skip(i).Take(3).Concat(codes)));
        }
    }
}
