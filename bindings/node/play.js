// The computer plays a solo game for each PRESET STRATEGY SEED on the command line.
// Each game prints as those three words, the secret and the guesses.
//
//     npm install && LD_LIBRARY_PATH=FOLDER_OF_LIBRARY node play.js thinker original 7

const koffi = require("koffi");

const TURN_OVER = 4;
const library = koffi.load(process.platform === "win32" ? "thinker.dll" : "libthinker.so.1");

koffi.opaque("Rules");
koffi.opaque("Game");
const Row = koffi.struct("Row", {
  size: "uint32_t",
  len: "uint32_t",
  guess: koffi.array("uint8_t", 16),
  black: "uint32_t",
  white: "uint32_t",
});
const GameInfo = koffi.struct("GameInfo", {
  size: "uint32_t",
  seats: "uint32_t",
  turn: "uint32_t",
  turnSeat: "uint32_t",
  outcome: "uint32_t",
  winner: "uint32_t",
  exact: "uint32_t",
  reserved: "uint32_t",
  seed: "uint64_t",
});

const lastError = library.func("int32_t thinker_last_error(uint8_t *, uint32_t, _Out_ uint32_t *)");

/** Declares a function, which then throws instead of returning a status. */
function declare(signature) {
  const call = library.func(`int32_t thinker_${signature}`);
  return (...args) => {
    if (call(...args) === 0) return;
    const text = Buffer.alloc(1024);
    const needed = [0];
    lastError(text, text.length, needed);
    throw new Error(text.toString("utf8", 0, needed[0] - 1));
  };
}

const rulesPreset = declare("rules_preset(const char *, _Out_ Rules **)");
const rulesFree = declare("rules_free(Rules *)");
const gameNew = declare("game_new(Rules *, const char *, const char *, uint64_t, _Out_ Game **)");
const gameInfo = declare("game_info(Game *, _Inout_ GameInfo *)");
const playComputer = declare("game_play_computer(Game *, void *, _Inout_ Row *, uint32_t *)");
const gameSecret = declare("game_secret(Game *, uint32_t, uint8_t *, uint32_t)");
const gameFree = declare("game_free(Game *)");

function play(preset, strategy, seed) {
  const rules = [null];
  const game = [null];
  try {
    rulesPreset(preset, rules);
    gameNew(rules[0], strategy, null, seed, game);
    const info = { size: koffi.sizeof(GameInfo) };
    const row = { size: koffi.sizeof(Row) };
    const guesses = [];
    do {
      playComputer(game[0], null, row, null);
      guesses.push(row.guess.slice(0, row.len).join(""));
      gameInfo(game[0], info);
    } while (info.turn !== TURN_OVER);

    const secret = new Uint8Array(row.len);
    gameSecret(game[0], 0, secret, secret.length);
    return [secret.join(""), ...guesses];
  } finally {
    gameFree(game[0]);
    rulesFree(rules[0]);
  }
}

const args = process.argv.slice(2);
while (args.length >= 3) {
  const [preset, strategy, seed] = args.splice(0, 3);
  console.log(preset, strategy, seed, ...play(preset, strategy, BigInt(seed)));
}
