// The computer plays a solo game for each PRESET STRATEGY SEED on the command line.
// Each game prints as those three words, the secret and the guesses.
//
//     java -cp jna.jar -Djna.library.path=FOLDER_OF_LIBRARY Play.java thinker original 7

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class Play {
    @Structure.FieldOrder({"size", "len", "guess", "black", "white"})
    public static class Row extends Structure {
        public int size, len;
        public byte[] guess = new byte[16];
        public int black, white;

        public Row() {
            size = size();
        }
    }

    @Structure.FieldOrder({
        "size", "seats", "turn", "turnSeat", "outcome", "winner", "exact", "reserved", "seed"
    })
    public static class GameInfo extends Structure {
        public int size, seats, turn, turnSeat, outcome, winner, exact, reserved;
        public long seed;

        public GameInfo() {
            size = size();
        }
    }

    interface Thinker extends Library {
        int TURN_OVER = 4;

        int thinker_last_error(byte[] text, int capacity, IntByReference needed);
        int thinker_rules_preset(String name, PointerByReference rules);
        int thinker_rules_free(Pointer rules);
        int thinker_game_new(
                Pointer rules, String first, String second, long seed, PointerByReference game);
        int thinker_game_info(Pointer game, GameInfo info);
        int thinker_game_play_computer(
                Pointer game, Pointer control, Row row, IntByReference exact);
        int thinker_game_secret(Pointer game, int seat, byte[] pegs, int len);
        int thinker_game_free(Pointer game);
    }

    static final Thinker C = Native.load("thinker", Thinker.class);

    static void check(int status) {
        if (status != 0) {
            var text = new byte[1024];
            C.thinker_last_error(text, text.length, null);
            throw new IllegalStateException(Native.toString(text, "UTF-8"));
        }
    }

    static String digits(byte[] pegs, int len) {
        return IntStream.range(0, len).mapToObj(i -> "" + pegs[i]).collect(Collectors.joining());
    }

    static List<String> play(String preset, String strategy, long seed) {
        var rules = new PointerByReference();
        var game = new PointerByReference();
        try {
            check(C.thinker_rules_preset(preset, rules));
            check(C.thinker_game_new(rules.getValue(), strategy, null, seed, game));
            var info = new GameInfo();
            var row = new Row();
            var codes = new ArrayList<String>();
            do {
                check(C.thinker_game_play_computer(game.getValue(), null, row, null));
                codes.add(digits(row.guess, row.len));
                check(C.thinker_game_info(game.getValue(), info));
            } while (info.turn != Thinker.TURN_OVER);

            var secret = new byte[row.len];
            check(C.thinker_game_secret(game.getValue(), 0, secret, secret.length));
            codes.add(0, digits(secret, secret.length));
            return codes;
        } finally {
            C.thinker_game_free(game.getValue());
            C.thinker_rules_free(rules.getValue());
        }
    }

    public static void main(String[] args) {
        for (int i = 0; i + 2 < args.length; i += 3) {
            var codes = play(args[i], args[i + 1], Long.parseUnsignedLong(args[i + 2]));
            System.out.println(
                    String.join(" ", args[i], args[i + 1], args[i + 2], String.join(" ", codes)));
        }
    }
}
