/*
 * Thinker: an engine for the board game Thinker, Mastermind and Bulls and Cows.
 * MIT OR Apache-2.0. Generated from src/ffi by `make header`: do not edit.
 *
 * These conventions hold for every function, and each function adds what is its own.
 *
 * STATUSES. A function that can fail returns THINKER_OK or one of THINKER_ERROR_*, named below
 * without that prefix. A failed call changes no object, and writes to no argument but `needed`.
 * thinker_last_error then names the cause. Any call may give NULL_POINTER, BAD_HANDLE,
 * INVALID_ARGUMENT, OUT_OF_MEMORY or INTERNAL; any with a buffer, SHORT_BUFFER; any with a solver
 * or a game, BUSY; and any with a callback, CANCELLED. A "code error" is WRONG_LENGTH,
 * COLOR_OUT_OF_RANGE, REPEATED_COLOR or LEADING_ZERO.
 *
 * HANDLES. A handle is a checked id, never an address, so a null, freed or wrong-kind handle
 * gives BAD_HANDLE. You own each handle that a function writes out: free it with the function for
 * its kind, such as thinker_rules_free. Freeing null succeeds. Freeing during a call, from a
 * callback or another thread, is safe: that call finishes. No object needs another to stay alive.
 *
 * THREADS. Any thread may call any function. A solver or a game serves one call at a time, and a
 * second call gives BUSY at once, whether it comes from another thread or from a callback. All
 * other objects never change, and may be shared freely. No thread outlives a call.
 *
 * CALLBACKS run on the calling thread, and may call the library. They must return: let no
 * exception or longjmp leave one.
 *
 * POINTERS must not be null unless they are called optional, or point to no items. They need no
 * alignment, and the library keeps none after the call.
 *
 * CODES. A code is `len` bytes, one for each peg. A peg is the number that a person sees: 1-6 in
 * Thinker, 0-9 in Bulls and Cows. Where one code is written out, `len` is the room for it, and may
 * be more than it needs. Lists of codes stand back to back. Seats and indexes count from 0, and
 * row numbers from 1.
 *
 * BUFFERS are yours. `out` has room for `capacity` items, and the optional `needed` receives how
 * many the result has. If they do not fit, `out` stays untouched and the status is SHORT_BUFFER.
 * To ask only for the length, pass a null `out` and a `capacity` of 0: that succeeds, and
 * searches for nothing. Text is UTF-8 and ends with a NUL, which `needed` counts.
 *
 * STRUCTS have no padding. Zero one, and set `size` to its sizeof, before you pass it, for input
 * or for output; in an array, the first element's size is enough. Releases add fields at the end,
 * where zero keeps the earlier behavior, and accept the size from any earlier header. A field that
 * says "whether" is 0 or 1.
 *
 * MEMORY that grows with a board, a tree or a file is asked for first, and its lack gives
 * OUT_OF_MEMORY. Two cases are left uncovered, and abort the process: when the system cannot spare
 * even the few hundred kilobytes that any call may take, and when another thread takes the memory
 * between the asking and the use.
 *
 * THE HOST. Functions and callbacks are cdecl. The library never prints, exits or works at load
 * time, and may be unloaded whenever no call is running; the Windows DLLs then stay in memory,
 * ready for the next load. It raises no floating-point trap, and leaves the floating-point
 * control word as it was.
 */

#ifndef THINKER_H
#define THINKER_H

#include <stdint.h>

/* The version of the binary interface. Releases only add to the interface, and keep this number. */
#define THINKER_ABI_VERSION 1

/* The most pegs in a code. */
#define THINKER_MAX_PEGS 10

/* The most colors on a board, and the highest number that a peg can have. */
#define THINKER_MAX_COLORS 16

/* The most rows in a solver, a log, a puzzle or one side of a game. */
#define THINKER_MAX_ROWS 1000

/* The most bytes in a saved game. Check a file's size against it before reading the file. */
#define THINKER_MAX_SAVE_BYTES 269484032

/*
 Success. Any other status is a failure, and later releases may add more. The names in
 backquotes below are fields of ThinkerErrorInfo.
 */
#define THINKER_OK 0

/* A pointer that is not optional is null. */
#define THINKER_ERROR_NULL_POINTER 1

/* A handle is null, freed or of another kind. */
#define THINKER_ERROR_BAD_HANDLE 2

/* Another call is using the solver or the game. */
#define THINKER_ERROR_BUSY 3

/* The result does not fit in the buffer. */
#define THINKER_ERROR_SHORT_BUFFER 4

/* Rules, a name, a seat, an option or a struct's size that the library does not accept. */
#define THINKER_ERROR_INVALID_ARGUMENT 5

/* Text that cannot be read as what was asked for. */
#define THINKER_ERROR_MALFORMED 6

/* Text holds `subject`, which names no color. */
#define THINKER_ERROR_NOT_A_COLOR 7

/* A code has `found` pegs, where the rules ask for `limit`. */
#define THINKER_ERROR_WRONG_LENGTH 8

/* A peg, `subject`, is not one of the rules' colors. */
#define THINKER_ERROR_COLOR_OUT_OF_RANGE 9

/* The color `subject` appears `found` times, and the rules forbid repeats. */
#define THINKER_ERROR_REPEATED_COLOR 10

/* A code starts with 0, and the rules forbid that. */
#define THINKER_ERROR_LEADING_ZERO 11

/* No two codes of this length give these black and white counts. */
#define THINKER_ERROR_IMPOSSIBLE_FEEDBACK 12

/* No code fits all the rows. thinker_solver_diagnose tells which may be wrong. */
#define THINKER_ERROR_CONTRADICTION 13

/* The call makes no sense at this point of the game. */
#define THINKER_ERROR_WRONG_STATE 14

/* A saved game or a strategy file is damaged, or is something else. */
#define THINKER_ERROR_BAD_FILE 15

/* A file has format version `found`, and this release reads up to `limit`. */
#define THINKER_ERROR_NEWER_FILE 16

/* Work or input has the size `found`, which is past `limit`. */
#define THINKER_ERROR_TOO_LARGE 17

/* The system refused `found` more bytes. */
#define THINKER_ERROR_OUT_OF_MEMORY 18

/* A callback asked to stop. */
#define THINKER_ERROR_CANCELLED 19

/* No strategy cracks every code within `limit` guesses. */
#define THINKER_ERROR_NO_STRATEGY 20

/* A strategy does not crack the secret `subject`. */
#define THINKER_ERROR_STRATEGY_FAILS 21

/* A search reached its limit before it found a strategy within `limit` guesses, or ruled one out. */
#define THINKER_ERROR_UNDECIDED 22

/* A bug in the library, which remains usable. Please report the last error's text. */
#define THINKER_ERROR_INTERNAL 23

/* A buffer of this many bytes holds any text from thinker_last_error. */
#define THINKER_MAX_ERROR_TEXT 1024

/* The person in `turn_seat` has yet to hide a secret. */
#define THINKER_TURN_HIDE 1

/* The person in `turn_seat` guesses next. */
#define THINKER_TURN_PERSON 2

/* The computer in `turn_seat` guesses next. */
#define THINKER_TURN_COMPUTER 3

/* No move is left, and the secrets are shown. */
#define THINKER_TURN_OVER 4

/* The game is not decided yet. */
#define THINKER_OUTCOME_OPEN 0

/*
 `winner` cracked its code in an earlier round than the other seat, or alone, or the other
 seat resigned.
 */
#define THINKER_OUTCOME_WON 1

/* Both seats cracked their codes in the same round, or neither did. */
#define THINKER_OUTCOME_DRAW 2

/* The only player ran out of tries or resigned. */
#define THINKER_OUTCOME_LOST 3

/* The strategy chooses its first guess. */
#define THINKER_OPENING_OWN 0

/* Every game opens with `guess`. */
#define THINKER_OPENING_GUESS 1

/* Each legal secret opens in turn, which gives the exact distribution for a random opening. */
#define THINKER_OPENING_ALL 2

/* The fewest guesses over all secrets. */
#define THINKER_OBJECTIVE_AVERAGE 0

/* The fewest guesses in the longest game. */
#define THINKER_OBJECTIVE_WORST 1

/* What is known about rows that no code fits. A diagnosis never changes. */
typedef struct ThinkerDiagnosis ThinkerDiagnosis;

/* How a strategy fared. An evaluation never changes. */
typedef struct ThinkerEvaluation ThinkerEvaluation;

/*
 A duel between seats 0 and 1, or a solo game in seat 0. A round is one guess by each seat,
 seat 0 first. A game serves one call at a time.
 */
typedef struct ThinkerGame ThinkerGame;

/* What was read from a log. It never changes. */
typedef struct ThinkerLog ThinkerLog;

/*
 The search of thinker_solve in steps, so that it can be kept in checkpoints. A prover serves
 one call at a time.
 */
typedef struct ThinkerProver ThinkerProver;

/* Scored rows with exactly one solution, and no row to spare. A puzzle never changes. */
typedef struct ThinkerPuzzle ThinkerPuzzle;

/* Which codes are legal, and how many tries a player has. Rules never change. */
typedef struct ThinkerRules ThinkerRules;

/*
 Works out a secret from rows, whether they hold its own guesses or someone else's. Its
 answers depend only on its rules, strategy, seed, rows and exact mode, so asking twice gives
 the same guess. A solver serves one call at a time.
 */
typedef struct ThinkerSolver ThinkerSolver;

/*
 A strategy written out in full: a guess for every position that it can reach. A tree never
 changes.
 */
typedef struct ThinkerTree ThinkerTree;

/*
 An error as data, for a message in your own words. Each status says which fields it sets,
 and the others are zero.
 */
typedef struct ThinkerErrorInfo {
    uint32_t size;
    int32_t status;
    /* The line of a log where the error stands, from 1. */
    uint64_t line;
    uint64_t found;
    uint64_t limit;
    /* Text that ends with a NUL. */
    char subject[136];
} ThinkerErrorInfo;

/* The settings that make rules. */
typedef struct ThinkerSetup {
    uint32_t size;
    /* Pegs in a code, 1 to 10. */
    uint32_t pegs;
    /* Colors to choose from, 2 to 16. */
    uint32_t colors;
    /* The number of the lowest color, 0 or 1. */
    uint32_t first_color;
    /* Whether a secret may repeat a color. Guesses must then be allowed to. */
    uint32_t repeats;
    /* Whether a guess may repeat a color. */
    uint32_t repeat_guesses;
    /* Whether a code may start with 0. */
    uint32_t leading_zero;
    /* Guesses that each player has, up to 1000, or 0 for no limit. */
    uint32_t tries;
    /* Whether a guess earns only black pegs. Every count of white pegs is then 0. */
    uint32_t black_only;
} ThinkerSetup;

/* How far a long call has come. */
typedef struct ThinkerProgress {
    uint32_t size;
    uint32_t reserved;
    /* Steps finished, out of `total`. */
    uint64_t done;
    /* Steps in all, or 0 when that is unknown. */
    uint64_t total;
    /* In thinker_solve, the value of the best strategy so far, or 0. */
    uint64_t best;
    /* In thinker_solve, a value that no strategy can beat, or 0. */
    uint64_t lower_bound;
} ThinkerProgress;

/*
 Runs on the calling thread when a long call starts, and about 25 times a second after that.
 Return 0 to go on, and anything else to cancel. `progress` is valid until you return.
 */
typedef int32_t (*ThinkerProgressFn)(const struct ThinkerProgress *progress, void *user);

/* How a long call may run. It is always optional: null means one thread and no callback. */
typedef struct ThinkerControl {
    uint32_t size;
    /*
     The most threads to use; 0 means 1. Results do not depend on it. The 32-bit Windows
     library always uses one.
     */
    uint32_t threads;
    /* Optional. */
    ThinkerProgressFn on_progress;
    /* Passed to `on_progress`. */
    void *user;
} ThinkerControl;

/* A guess and the feedback that it earned. This struct will never grow. */
typedef struct ThinkerRow {
    uint32_t size;
    /* Pegs in `guess`. */
    uint32_t len;
    uint8_t guess[16];
    /* Pegs of the right color in the right place. */
    uint32_t black;
    /* Pegs of the right color in a wrong place. */
    uint32_t white;
} ThinkerRow;

/* Where a game stands. */
typedef struct ThinkerGameInfo {
    uint32_t size;
    /* 2 in a duel, 1 in a solo game. */
    uint32_t seats;
    /* One of THINKER_TURN_*. */
    uint32_t turn;
    uint32_t turn_seat;
    /*
     One of THINKER_OUTCOME_*. A person who has lost may play out the remaining rows, so it can
     be known before the game is over.
     */
    uint32_t outcome;
    /* The seat that won, with THINKER_OUTCOME_WON. */
    uint32_t winner;
    /* What thinker_game_set_exact has set. */
    uint32_t exact;
    uint32_t reserved;
    /* The seed that replays the game. It gives away every secret that was drawn from it. */
    uint64_t seed;
} ThinkerGameInfo;

/*
 How a guess splits the candidates into groups, one for each feedback. The winning feedback
 counts as a group.
 */
typedef struct ThinkerRating {
    uint32_t size;
    /* Pegs in `guess`. */
    uint32_t len;
    uint8_t guess[16];
    /* Whether the guess can be the secret. */
    uint32_t candidate;
    /* 0 if the figures are estimates from a sample. */
    uint32_t exact;
    /* How many groups there are. */
    uint64_t parts;
    /* The size of the largest group. */
    uint64_t worst;
    /* How many candidates the feedback leaves on average. */
    double expected_size;
    /* How much the feedback tells on average, in bits. */
    double bits;
} ThinkerRating;

/* The verdict on one row. */
typedef struct ThinkerRowReview {
    uint32_t size;
    /* Pegs in `best`. */
    uint32_t len;
    /* The best guess there. It is the guess played, unless another is better. */
    uint8_t best[16];
    /* Whether the guess played could have been the secret. */
    uint32_t candidate;
    /* The number of the first earlier row which showed that it was not, or 0. */
    uint32_t ruled_out_by;
    /* Candidates before the guess. */
    uint64_t before;
    /* Candidates after its feedback. */
    uint64_t after;
    /* 0 if `before` is an estimate. */
    uint32_t before_exact;
    /* 0 if `after` is an estimate. */
    uint32_t after_exact;
    /*
     How many more guesses the game takes on average than after `best`, with perfect play
     from then on.
     */
    double guesses_lost;
    /* 0 if an exact search would have been slow, so that `best` and `guesses_lost` are estimates. */
    uint32_t exact;
    uint32_t reserved;
} ThinkerRowReview;

/* Where a solver stands. */
typedef struct ThinkerSolverInfo {
    uint32_t size;
    uint32_t row_count;
    /* Whether some row cracked the code. */
    uint32_t solved;
    /* What thinker_solver_set_exact has set. */
    uint32_t exact;
    uint64_t seed;
} ThinkerSolverInfo;

/* A strategy's guess, and what is known about it. */
typedef struct ThinkerMove {
    uint32_t size;
    /* Pegs in `guess`. */
    uint32_t len;
    uint8_t guess[16];
    /* Whether the guess can be the secret. */
    uint32_t candidate;
    /* 0 if the guess is the best that a fixed amount of work found. */
    uint32_t exact;
} ThinkerMove;

/* The candidates that would answer a guess with each feedback. */
typedef struct ThinkerGroups {
    uint32_t size;
    /* 0 if the sizes are estimates from a sample. */
    uint32_t exact;
    /* How many they are, at the index `black * (THINKER_MAX_PEGS + 1) + white`. */
    uint64_t sizes[121];
} ThinkerGroups;

/* What a diagnosis holds. */
typedef struct ThinkerDiagnosisInfo {
    uint32_t size;
    /* Rows without which some code fits. */
    uint32_t suspect_count;
    /* When no single row explains it, the smallest sets of rows that do. */
    uint32_t set_count;
    /* 0 if the search ran out of work, so that more suspects or sets may exist. */
    uint32_t complete;
} ThinkerDiagnosisInfo;

/* A row without which some code fits. */
typedef struct ThinkerSuspect {
    uint32_t size;
    /* The row's number, from 1. */
    uint32_t row;
    uint32_t correction_count;
    /* 0 if `candidates` is an estimate. */
    uint32_t exact;
    /* How many codes fit the other rows. */
    uint64_t candidates;
} ThinkerSuspect;

/* Feedback that would make a suspect row fit the others. */
typedef struct ThinkerCorrection {
    uint32_t size;
    uint32_t black;
    uint32_t white;
    /* 0 if `candidates` is an estimate. */
    uint32_t exact;
    /* How many codes would then fit. */
    uint64_t candidates;
} ThinkerCorrection;

/* What there is to know of a puzzle besides its rows. */
typedef struct ThinkerPuzzleInfo {
    uint32_t size;
    uint32_t reserved;
    /* The seed that makes this puzzle. */
    uint64_t seed;
    /*
     The checks of a code against a row that solve it by hand: list the codes that fit the most
     telling row, and cross them out by the other rows, always the most telling next.
     */
    uint64_t difficulty;
} ThinkerPuzzleInfo;

/* The settings of thinker_evaluate. Zero is the default of each. */
typedef struct ThinkerEvaluateOptions {
    uint32_t size;
    /* One of THINKER_OPENING_*. */
    uint32_t opening;
    /* Decides the draws of a strategy that makes any. Each game gets fresh ones. */
    uint64_t seed;
    /* With THINKER_OPENING_GUESS, as many pegs as the rules have. */
    uint8_t guess[16];
} ThinkerEvaluateOptions;

/*
 A strategy of your own. It gets the rows so far and the candidates in order, which are valid
 until it returns, and writes `len` pegs to `guess`. Return 0 to go on, and anything else to
 cancel. It runs on the calling thread.
 */
typedef int32_t (*ThinkerStrategyFn)(const struct ThinkerRow *rows,
                                     uint32_t row_count,
                                     const uint8_t *candidates,
                                     uint32_t candidate_count,
                                     uint8_t *guess,
                                     uint32_t len,
                                     void *user);

/* The figures of an evaluation. */
typedef struct ThinkerEvaluationInfo {
    uint32_t size;
    /* Guesses in the longest game. */
    uint32_t worst;
    /* Whether random draws shaped the games, so that another seed may give other figures. */
    uint32_t sampled;
    /* 0 if some move was the best that a fixed amount of work found. */
    uint32_t exact;
    /* Games played: one for each secret, or for each pair of opening and secret. */
    uint64_t secrets;
    /* Guesses over all games. */
    uint64_t total;
    /* Guesses in an average game. */
    double mean;
} ThinkerEvaluationInfo;

/* One game of an evaluation. */
typedef struct ThinkerCracked {
    uint32_t size;
    /* Pegs in `secret`. */
    uint32_t len;
    uint8_t secret[16];
    /* The guesses that it took. */
    uint64_t guesses;
} ThinkerCracked;

/* The chances of one side in a duel, as counts of equally likely pairs of games. */
typedef struct ThinkerOdds {
    uint32_t size;
    uint32_t reserved;
    /* Pairs in which this side cracks the code in an earlier round. */
    uint64_t win;
    /* Pairs in which both crack it in the same round, or neither does. */
    uint64_t draw;
    /* Pairs in which the other side is first. */
    uint64_t loss;
} ThinkerOdds;

/* A position of a tree, in the list of thinker_tree_nodes. */
typedef struct ThinkerNode {
    uint32_t size;
    /* Pegs in `guess`. */
    uint32_t len;
    /* The guess to play. */
    uint8_t guess[16];
    /* With `white`, the feedback to its parent's guess that leads here. Both are 0 at the root. */
    uint32_t black;
    uint32_t white;
    /* The number of its guess, which is 1 at the root. */
    uint32_t turn;
    /* Whether the guess can be the secret. */
    uint32_t candidate;
    /* The index of its first child. The others follow, sorted by feedback. */
    uint32_t first_child;
    uint32_t child_count;
    /* The secrets that are cracked here or below: in a tree that verifies, all the candidates. */
    uint64_t count;
} ThinkerNode;

/*
 What thinker_solve looks for, and for how long. Zero is the default of each setting, and
 means no limit unless it says otherwise.
 */
typedef struct ThinkerSolveOptions {
    uint32_t size;
    /* One of THINKER_OBJECTIVE_*. */
    uint32_t objective;
    /* The most guesses that any game may take from the position on. */
    uint32_t max_guesses;
    /* Whether every guess must be a code that can still be the secret. */
    uint32_t consistent;
    /* Stops the search after this many milliseconds. */
    uint64_t time_limit_ms;
    /*
     Stops the search after this much work, in units of a few nanoseconds. The result is the
     same on every machine, and for that the search keeps to one thread.
     */
    uint64_t work_limit;
    /* The most memory to use, in bytes. The default is 1 GB. */
    uint64_t memory_limit;
} ThinkerSolveOptions;

/* What a search has shown about its tree. */
typedef struct ThinkerProof {
    uint32_t size;
    /* Whether no strategy is better. */
    uint32_t proven;
    /* No strategy has a smaller total or, with THINKER_OBJECTIVE_WORST, a smaller worst case. */
    uint64_t lower_bound;
} ThinkerProof;

#ifdef __cplusplus
extern "C" {
#endif

/*
 The THINKER_ABI_VERSION that the library was built with. Call nothing else if it differs
 from this header's.
 */
uint32_t thinker_abi_version(void);

/* The release, such as "1.2.3". The text is static: do not free it. */
const char *thinker_version(void);

/* The instruction set that the engine uses on this processor, such as "avx2" or "neon". */
int32_t thinker_kernel_name(char *out, uint32_t capacity, uint32_t *needed);

/* The names that thinker_rules_preset knows, with commas between them. */
int32_t thinker_preset_names(char *out, uint32_t capacity, uint32_t *needed);

/* The names of the strategies, with commas between them. */
int32_t thinker_strategy_names(char *out, uint32_t capacity, uint32_t *needed);

/* The strategies to offer as opponents, weakest first, with commas between them. */
int32_t thinker_level_names(char *out, uint32_t capacity, uint32_t *needed);

/*
 A fresh seed, for a game that need not be repeated. No other function is random: one seed
 gives one game on every platform and in every release, except that a later release may
 improve on a move that was not exact.
 */
int32_t thinker_random_seed(uint64_t *out);

/* A few words on any status, in English. The text is static: do not free it. */
const char *thinker_status_text(int32_t status);

/*
 The cause of this thread's last failure, in English, such as "color 1 appears twice". It is
 empty before the first, and only another failure replaces it. A failure of this function or
 the next two does not.
 */
int32_t thinker_last_error(char *out, uint32_t capacity, uint32_t *needed);

/*
 As thinker_last_error, in a `language`: "en" for English, or "ru" for Russian. Fails with
 INVALID_ARGUMENT for another.
 */
int32_t thinker_last_error_in(const char *language, char *out, uint32_t capacity, uint32_t *needed);

/* This thread's last failure as data. */
int32_t thinker_last_error_info(struct ThinkerErrorInfo *out);

/*
 Makes the rules named "thinker", "mastermind", "super-mastermind" or "bulls-and-cows". Fails
 with INVALID_ARGUMENT for another name.
 */
int32_t thinker_rules_preset(const char *name, struct ThinkerRules **out);

/*
 Makes custom rules. The optional `symbols` name the colors in text, lowest first: one character
 each ("RGBYOP"), or names with commas. Fails with INVALID_ARGUMENT.
 */
int32_t thinker_rules_new(const struct ThinkerSetup *setup,
                          const char *symbols,
                          struct ThinkerRules **out);

/* Frees rules. What was made from them lives on. */
int32_t thinker_rules_free(struct ThinkerRules *rules);

/* The settings of these rules. Change them for thinker_rules_new to derive other rules. */
int32_t thinker_rules_setup(const struct ThinkerRules *rules, struct ThinkerSetup *out);

/* The name of the preset that these rules equal, or empty text. */
int32_t thinker_rules_preset_name(const struct ThinkerRules *rules,
                                  char *out,
                                  uint32_t capacity,
                                  uint32_t *needed);

/* How many secrets are legal, and how many guesses. Both are optional. */
int32_t thinker_rules_count(const struct ThinkerRules *rules, uint64_t *secrets, uint64_t *guesses);

/*
 As many tries as are fair to a person on this board, whatever its own limit is: a number to
 propose in a menu.
 */
int32_t thinker_rules_suggested_tries(const struct ThinkerRules *rules, uint32_t *tries);

/*
 Writes the lowest `limit` legal secrets in order, or all if they are fewer, and their `count`.
 `out` has room for `limit` codes of `len` pegs.
 */
int32_t thinker_rules_secrets(const struct ThinkerRules *rules,
                              uint8_t *out,
                              uint32_t len,
                              uint32_t limit,
                              uint32_t *count);

/* As thinker_rules_secrets, for the legal guesses. They include every secret. */
int32_t thinker_rules_guesses(const struct ThinkerRules *rules,
                              uint8_t *out,
                              uint32_t len,
                              uint32_t limit,
                              uint32_t *count);

/* Succeeds if the secret is legal, and otherwise fails with a code error. */
int32_t thinker_rules_check_secret(const struct ThinkerRules *rules,
                                   const uint8_t *secret,
                                   uint32_t len);

/* Succeeds if the guess is legal, and otherwise fails with a code error. */
int32_t thinker_rules_check_guess(const struct ThinkerRules *rules,
                                  const uint8_t *guess,
                                  uint32_t len);

/*
 Scores a guess against a secret. With repeats, each peg of the secret is matched at most
 once, blacks first. `black` and `white` are optional. Fails with a code error.
 */
int32_t thinker_score(const struct ThinkerRules *rules,
                      const uint8_t *secret,
                      const uint8_t *guess,
                      uint32_t len,
                      uint32_t *black,
                      uint32_t *white);

/*
 Scores every guess against every secret. `black` and `white` each have room for `capacity`
 counts, do not overlap, and receive a line of `guess_count` counts for each secret. Fails with
 a code error, or with TOO_LARGE from 2^31 counts on.
 */
int32_t thinker_score_matrix(const struct ThinkerRules *rules,
                             const uint8_t *secrets,
                             uint32_t secret_count,
                             const uint8_t *guesses,
                             uint32_t guess_count,
                             uint32_t len,
                             uint8_t *black,
                             uint8_t *white,
                             uint32_t capacity);

/* As thinker_score_matrix, with a way to cancel. After CANCELLED, the counts are partly written. */
int32_t thinker_score_matrix_with(const struct ThinkerRules *rules,
                                  const uint8_t *secrets,
                                  uint32_t secret_count,
                                  const uint8_t *guesses,
                                  uint32_t guess_count,
                                  uint32_t len,
                                  const struct ThinkerControl *control,
                                  uint8_t *black,
                                  uint8_t *white,
                                  uint32_t capacity);

/* The board in English, such as "4 pegs, colors 1-6, no repeats". */
int32_t thinker_rules_describe(const struct ThinkerRules *rules,
                               char *out,
                               uint32_t capacity,
                               uint32_t *needed);

/* A color's symbol, or its number when it has none. Fails with COLOR_OUT_OF_RANGE. */
int32_t thinker_rules_symbol(const struct ThinkerRules *rules,
                             uint32_t color,
                             char *out,
                             uint32_t capacity,
                             uint32_t *needed);

/*
 A code in these rules' symbols. It need not be legal or whole, but its 1 to 10 pegs must be
 their colors. Fails with COLOR_OUT_OF_RANGE or MALFORMED.
 */
int32_t thinker_rules_format(const struct ThinkerRules *rules,
                             const uint8_t *code,
                             uint32_t len,
                             char *out,
                             uint32_t capacity,
                             uint32_t *needed);

/* The color that a number or a symbol names, in either letter case. Fails with NOT_A_COLOR. */
int32_t thinker_rules_parse_color(const struct ThinkerRules *rules,
                                  const char *text,
                                  uint32_t *out);

/*
 Reads a legal secret, such as "1234", "1 2 10 4" or "red, green, blue, yellow". Fails with
 NOT_A_COLOR or a code error.
 */
int32_t thinker_rules_parse_secret(const struct ThinkerRules *rules,
                                   const char *text,
                                   uint8_t *out,
                                   uint32_t len);

/* As thinker_rules_parse_secret, for a legal guess. */
int32_t thinker_rules_parse_guess(const struct ThinkerRules *rules,
                                  const char *text,
                                  uint8_t *out,
                                  uint32_t len);

/*
 Reads feedback, such as "1 2", "1A2B" or "2 white, 1 black". `black` and `white` are optional.
 Fails with MALFORMED or IMPOSSIBLE_FEEDBACK.
 */
int32_t thinker_rules_parse_feedback(const struct ThinkerRules *rules,
                                     const char *text,
                                     uint32_t *black,
                                     uint32_t *white);

/* Reads a guess and its feedback, such as "1234 1 2". Fails as the two functions above do. */
int32_t thinker_rules_parse_row(const struct ThinkerRules *rules,
                                const char *text,
                                struct ThinkerRow *out);

/*
 Reads the rows in a file as people write and save them: lines or CSV, in UTF-8, UTF-16 or
 Windows-1251. thinker_log_read tells more. Fails as thinker_rules_parse_row does, with the
 error's `line`; with MALFORMED if the log names other rules; or with TOO_LARGE past 1 MiB.
 */
int32_t thinker_rules_read_log(const struct ThinkerRules *rules,
                               const uint8_t *bytes,
                               uint32_t byte_count,
                               struct ThinkerRow *out,
                               uint32_t capacity,
                               uint32_t *needed);

/*
 Reads a log: lines, CSV or JSON, in UTF-8, UTF-16 or Windows-1251. `rules` are for a log that
 names none of its own; their `first_color` says whether colors count from 0. The optional
 `notation` gives the marks for black and white, as in "X,O", or is "total,placed" for counts of
 the colors present and the colors in place. Fails as thinker_rules_read_log does, and the
 error's text names any option that would read the log. Fails with INVALID_ARGUMENT for a bad
 `notation`.
 */
int32_t thinker_log_read(const struct ThinkerRules *rules,
                         const uint8_t *bytes,
                         uint32_t byte_count,
                         const char *notation,
                         struct ThinkerLog **out);

/* Frees a log. */
int32_t thinker_log_free(struct ThinkerLog *log);

/* A new handle to the rules that the log names, or else to those that it was read with. */
int32_t thinker_log_rules(const struct ThinkerLog *log, struct ThinkerRules **out);

/* The guesses that have feedback. */
int32_t thinker_log_rows(const struct ThinkerLog *log,
                         struct ThinkerRow *out,
                         uint32_t capacity,
                         uint32_t *needed);

/* The pegs of a last guess that has no feedback yet. There are none without such a guess. */
int32_t thinker_log_unanswered(const struct ThinkerLog *log,
                               uint8_t *out,
                               uint32_t capacity,
                               uint32_t *needed);

/* The lines, from 1, that hold a legal code and gave no row. Show them to the user. */
int32_t thinker_log_skipped(const struct ThinkerLog *log,
                            uint32_t *out,
                            uint32_t capacity,
                            uint32_t *needed);

/*
 Starts a game. `first` and `second` say who sits in seats 0 and 1: "person", or the name of a
 strategy, such as the levels "easy", "medium", "original" and "hard". Without the optional
 `second`, the game is solo. The seed decides the computer's secrets and guesses. Fails with
 INVALID_ARGUMENT for another name, or with TOO_LARGE if the computer would play a board of more
 than 10^9 codes.
 */
int32_t thinker_game_new(const struct ThinkerRules *rules,
                         const char *first,
                         const char *second,
                         uint64_t seed,
                         struct ThinkerGame **out);

/*
 As thinker_game_new, where a player may also be "tree", and then follows the tree given after
 it. Any other player's tree is null. Fails with INVALID_ARGUMENT if a tree is for another
 board or starts in the middle of a game, and as thinker_tree_verify does.
 */
int32_t thinker_game_new_with_trees(const struct ThinkerRules *rules,
                                    const char *first,
                                    const struct ThinkerTree *first_tree,
                                    const char *second,
                                    const struct ThinkerTree *second_tree,
                                    uint64_t seed,
                                    struct ThinkerGame **out);

/* Makes an independent copy, say for another thread to think on. */
int32_t thinker_game_clone(const struct ThinkerGame *game, struct ThinkerGame **out);

/*
 Reads what thinker_game_save wrote, in this release or an earlier one. Fails with BAD_FILE,
 NEWER_FILE or TOO_LARGE.
 */
int32_t thinker_game_load(const uint8_t *bytes, uint32_t byte_count, struct ThinkerGame **out);

/* The game as JSON, with no NUL after it. It holds the secrets in plain sight. */
int32_t thinker_game_save(const struct ThinkerGame *game,
                          uint8_t *out,
                          uint32_t capacity,
                          uint32_t *needed);

/* Frees a game. */
int32_t thinker_game_free(struct ThinkerGame *game);

/* Whose turn it is, and who has won. */
int32_t thinker_game_info(const struct ThinkerGame *game, struct ThinkerGameInfo *out);

/* A new handle to the game's rules. */
int32_t thinker_game_rules(const struct ThinkerGame *game, struct ThinkerRules **out);

/*
 Who sits in a seat: "person", the name of a strategy, or "tree". Here and below, a seat that
 the game lacks gives INVALID_ARGUMENT.
 */
int32_t thinker_game_player(const struct ThinkerGame *game,
                            uint32_t seat,
                            char *out,
                            uint32_t capacity,
                            uint32_t *needed);

/* The guesses that a seat has made, with their feedback. */
int32_t thinker_game_rows(const struct ThinkerGame *game,
                          uint32_t seat,
                          struct ThinkerRow *out,
                          uint32_t capacity,
                          uint32_t *needed);

/*
 The code that a seat hid; in a solo game, the one secret. Until the game is over, only a
 person who faces the computer may see their own, and any other gives WRONG_STATE.
 */
int32_t thinker_game_secret(const struct ThinkerGame *game,
                            uint32_t seat,
                            uint8_t *out,
                            uint32_t len);

/* The code that a seat guesses at, when thinker_game_secret would show it. */
int32_t thinker_game_target(const struct ThinkerGame *game,
                            uint32_t seat,
                            uint8_t *out,
                            uint32_t len);

/*
 Asks for exact computer moves and hints whatever they cost, as thinker_solver_set_exact does.
 A hint is a move of "optimal".
 */
int32_t thinker_game_set_exact(struct ThinkerGame *game, uint32_t exact);

/*
 Hides a seat's secret, or replaces it, even one drawn from the seed. Fails with a code error,
 or with WRONG_STATE after the first guess.
 */
int32_t thinker_game_hide(struct ThinkerGame *game,
                          uint32_t seat,
                          const uint8_t *secret,
                          uint32_t len);

/* As thinker_game_hide, with a secret drawn from the seed. */
int32_t thinker_game_hide_random(struct ThinkerGame *game, uint32_t seat);

/*
 Plays and scores a guess for the person whose turn it is. `black` and `white` are optional.
 Fails with a code error, which costs no try, or with WRONG_STATE unless the turn is
 THINKER_TURN_PERSON.
 */
int32_t thinker_game_guess(struct ThinkerGame *game,
                           const uint8_t *guess,
                           uint32_t len,
                           uint32_t *black,
                           uint32_t *white);

/*
 Plays and scores the computer's guess. The optional `exact` tells whether the move is the
 strategy's own, rather than the best that a fixed amount of work found. Fails with
 WRONG_STATE unless the turn is THINKER_TURN_COMPUTER.
 */
int32_t thinker_game_play_computer(struct ThinkerGame *game,
                                   const struct ThinkerControl *control,
                                   struct ThinkerRow *out,
                                   uint32_t *exact);

/*
 Ends the game. The seat loses it, unless it was already decided. Fails with WRONG_STATE when
 it is over.
 */
int32_t thinker_game_resign(struct ThinkerGame *game, uint32_t seat);

/*
 Takes back a person's last decision (a resignation, a guess or a secret) and the computer's
 guesses since. Fails with WRONG_STATE when there is none.
 */
int32_t thinker_game_undo(struct ThinkerGame *game);

/*
 The best guess for the seat whose turn it is, from its rows alone, as thinker_solver_advise
 gives it. Fails with WRONG_STATE when no guess is due, or with TOO_LARGE past 10^9 codes.
 */
int32_t thinker_game_hint(const struct ThinkerGame *game,
                          const struct ThinkerControl *control,
                          struct ThinkerRating *out,
                          struct ThinkerRating *best_candidate,
                          uint32_t *exact);

/*
 Makes a solver that knows what a seat knows: its rows, and no secret. Fails as
 thinker_solver_new does.
 */
int32_t thinker_game_solver(const struct ThinkerGame *game,
                            uint32_t seat,
                            const char *strategy,
                            struct ThinkerSolver **out);

/* As thinker_review, for the guesses that a seat has made so far. */
int32_t thinker_game_review(const struct ThinkerGame *game,
                            uint32_t seat,
                            const struct ThinkerControl *control,
                            struct ThinkerRowReview *out,
                            uint32_t capacity,
                            uint32_t *needed);

/*
 Makes a solver with no rows. `strategy` is "original", "first", "random", "knuth", "most-parts",
 "expected-size", "entropy", "optimal", "easy", "medium" or "hard". The seed decides every random
 choice. Fails with INVALID_ARGUMENT for another name, or with TOO_LARGE past 10^9 codes.
 */
int32_t thinker_solver_new(const struct ThinkerRules *rules,
                           const char *strategy,
                           uint64_t seed,
                           struct ThinkerSolver **out);

/*
 As thinker_solver_new, for a solver that follows a tree. Fails with INVALID_ARGUMENT if the
 tree is for another board.
 */
int32_t thinker_solver_new_with_tree(const struct ThinkerRules *rules,
                                     const struct ThinkerTree *tree,
                                     uint64_t seed,
                                     struct ThinkerSolver **out);

/* Makes an independent copy. */
int32_t thinker_solver_clone(const struct ThinkerSolver *solver, struct ThinkerSolver **out);

/* Frees a solver. */
int32_t thinker_solver_free(struct ThinkerSolver *solver);

/* How many rows the solver has, and whether one cracked the code. */
int32_t thinker_solver_info(const struct ThinkerSolver *solver, struct ThinkerSolverInfo *out);

/* A new handle to the solver's rules. */
int32_t thinker_solver_rules(const struct ThinkerSolver *solver, struct ThinkerRules **out);

/* The name of the solver's strategy, or "tree". */
int32_t thinker_solver_strategy(const struct ThinkerSolver *solver,
                                char *out,
                                uint32_t capacity,
                                uint32_t *needed);

/*
 Asks for exact moves and ratings whatever the cost. Without this, a move that would take more
 than a fraction of a second is the best that a fixed amount of work finds, and says so. With
 it, "optimal" and "hard" fail with TOO_LARGE in a position that thinker_solve would refuse.
 */
int32_t thinker_solver_set_exact(struct ThinkerSolver *solver, uint32_t exact);

/*
 Adds a row: any legal guess, and its feedback. Fails with a code error, IMPOSSIBLE_FEEDBACK,
 CONTRADICTION if no code would fit, or TOO_LARGE past THINKER_MAX_ROWS. On a big board this
 can take a second: thinker_solver_record_all, also with one row, can be cancelled.
 */
int32_t thinker_solver_record(struct ThinkerSolver *solver,
                              const uint8_t *guess,
                              uint32_t len,
                              uint32_t black,
                              uint32_t white);

/* Adds all these rows or none, with a way to cancel. Fails as thinker_solver_record does. */
int32_t thinker_solver_record_all(struct ThinkerSolver *solver,
                                  const struct ThinkerRow *rows,
                                  uint32_t row_count,
                                  const struct ThinkerControl *control);

/* Takes back the last row. Fails with WRONG_STATE when there is none. */
int32_t thinker_solver_undo(struct ThinkerSolver *solver);

/* The rows so far. */
int32_t thinker_solver_rows(const struct ThinkerSolver *solver,
                            struct ThinkerRow *out,
                            uint32_t capacity,
                            uint32_t *needed);

/*
 How many codes can still be the secret. Above 2^20 it may be an estimate, and then the
 optional `exact` is 0. It takes no time.
 */
int32_t thinker_solver_count(const struct ThinkerSolver *solver, uint64_t *out, uint32_t *exact);

/* As thinker_solver_count, without estimates. It can take seconds on the largest boards. */
int32_t thinker_solver_exact_count(const struct ThinkerSolver *solver,
                                   const struct ThinkerControl *control,
                                   uint64_t *out);

/*
 Writes the lowest `limit` candidates in order, or all if they are fewer, and their `count`.
 `out` has room for `limit` codes of `len` pegs. Fails with TOO_LARGE for a list of more
 than 2^24.
 */
int32_t thinker_solver_candidates(const struct ThinkerSolver *solver,
                                  const struct ThinkerControl *control,
                                  uint8_t *out,
                                  uint32_t len,
                                  uint32_t limit,
                                  uint32_t *count);

/*
 For each place, the colors that it can still hold: bit N stands for color N. `out` has room
 for `len` places.
 */
int32_t thinker_solver_possible_colors(const struct ThinkerSolver *solver,
                                       const struct ThinkerControl *control,
                                       uint32_t *out,
                                       uint32_t len);

/*
 The number, from 1, of the first row which shows that a legal guess is not the secret, or 0.
 Fails with a code error.
 */
int32_t thinker_solver_ruled_out_by(const struct ThinkerSolver *solver,
                                    const uint8_t *guess,
                                    uint32_t len,
                                    uint32_t *out);

/*
 The guess that the strategy plays now. The solver records nothing by itself. Fails with
 WRONG_STATE if it follows a tree, and its rows have left the tree. To cancel it, call
 thinker_solver_next_move instead.
 */
int32_t thinker_solver_next_guess(struct ThinkerSolver *solver, uint8_t *out, uint32_t len);

/* As thinker_solver_next_guess, with a way to cancel and with what is known about the guess. */
int32_t thinker_solver_next_move(const struct ThinkerSolver *solver,
                                 const struct ThinkerControl *control,
                                 struct ThinkerMove *out);

/* Rates any legal guess. Fails with a code error. */
int32_t thinker_solver_rate(const struct ThinkerSolver *solver,
                            const uint8_t *guess,
                            uint32_t len,
                            const struct ThinkerControl *control,
                            struct ThinkerRating *out);

/* The size of each group behind the rating of a guess. Fails with a code error. */
int32_t thinker_solver_groups(const struct ThinkerSolver *solver,
                              const uint8_t *guess,
                              uint32_t len,
                              const struct ThinkerControl *control,
                              struct ThinkerGroups *out);

/*
 Rates a guess beside `best`, the legal guess that tells the most bits. The optional `exact`
 is 0 if a sample gave the figures or the best guess. Fails with a code error.
 */
int32_t thinker_solver_appraise(const struct ThinkerSolver *solver,
                                const uint8_t *guess,
                                uint32_t len,
                                const struct ThinkerControl *control,
                                struct ThinkerRating *out,
                                struct ThinkerRating *best,
                                uint32_t *exact);

/*
 Rates the strategy's next guess. The optional `best_candidate` is the best guess that can be
 the secret: the same one, or else one to hold against it. The optional `exact` is as in
 ThinkerMove. For the last of the rules' tries, the advice is always a guess that can be the
 secret. Fails as thinker_solver_next_guess does.
 */
int32_t thinker_solver_advise(const struct ThinkerSolver *solver,
                              const struct ThinkerControl *control,
                              struct ThinkerRating *out,
                              struct ThinkerRating *best_candidate,
                              uint32_t *exact);

/* Rates every legal guess, in order. Fails with TOO_LARGE past 2^20 of them. */
int32_t thinker_solver_rate_all(const struct ThinkerSolver *solver,
                                const struct ThinkerControl *control,
                                struct ThinkerRating *out,
                                uint32_t capacity,
                                uint32_t *needed);

/*
 For each legal guess in order, the size of the group for each feedback of
 thinker_rules_feedbacks, even an empty one. Fails with TOO_LARGE past 2^20 guesses.
 */
int32_t thinker_solver_all_groups(const struct ThinkerSolver *solver,
                                  const struct ThinkerControl *control,
                                  uint32_t *out,
                                  uint32_t capacity,
                                  uint32_t *needed);

/*
 Every feedback that the rules accept, sorted, with the winning one last. Each is two numbers
 in the list: black, then white.
 */
int32_t thinker_rules_feedbacks(const struct ThinkerRules *rules,
                                uint32_t *out,
                                uint32_t capacity,
                                uint32_t *needed);

/*
 Explains why adding these rows gives CONTRADICTION. Rows are numbered from 1, the solver's own
 first, and the solver stays as it is. Fails with WRONG_STATE if some code fits, and otherwise as
 thinker_solver_record does.
 */
int32_t thinker_solver_diagnose(const struct ThinkerSolver *solver,
                                const struct ThinkerRow *rows,
                                uint32_t row_count,
                                const struct ThinkerControl *control,
                                struct ThinkerDiagnosis **out);

/* Frees a diagnosis. */
int32_t thinker_diagnosis_free(struct ThinkerDiagnosis *diagnosis);

/* How many suspects and sets there are. */
int32_t thinker_diagnosis_info(const struct ThinkerDiagnosis *diagnosis,
                               struct ThinkerDiagnosisInfo *out);

/* Every row without which some code fits, in order. */
int32_t thinker_diagnosis_suspects(const struct ThinkerDiagnosis *diagnosis,
                                   struct ThinkerSuspect *out,
                                   uint32_t capacity,
                                   uint32_t *needed);

/*
 The feedback that the suspect at `index` could have had, the smallest slip first. Fails with
 INVALID_ARGUMENT past the last suspect.
 */
int32_t thinker_diagnosis_corrections(const struct ThinkerDiagnosis *diagnosis,
                                      uint32_t index,
                                      struct ThinkerCorrection *out,
                                      uint32_t capacity,
                                      uint32_t *needed);

/* The row numbers in the set at `index`. Fails with INVALID_ARGUMENT past the last set. */
int32_t thinker_diagnosis_set(const struct ThinkerDiagnosis *diagnosis,
                              uint32_t index,
                              uint32_t *out,
                              uint32_t capacity,
                              uint32_t *needed);

/*
 Judges each row of a finished or running game by what its player could have known. It needs
 no secret, and shows none. Fails as thinker_solver_record does, or with TOO_LARGE past 10^9
 codes.
 */
int32_t thinker_review(const struct ThinkerRules *rules,
                       const struct ThinkerRow *rows,
                       uint32_t row_count,
                       const struct ThinkerControl *control,
                       struct ThinkerRowReview *out,
                       uint32_t capacity,
                       uint32_t *needed);

/* Makes the puzzle for these rules and this seed. Fails with TOO_LARGE past 10^9 codes. */
int32_t thinker_puzzle_new(const struct ThinkerRules *rules,
                           uint64_t seed,
                           const struct ThinkerControl *control,
                           struct ThinkerPuzzle **out);

/*
 Makes `count` different puzzles from consecutive seeds, and skips a seed whose rows have come up
 before. Each has `row_count` rows, or any number for 0. `out` has room for `count` handles.
 Fails with INVALID_ARGUMENT if it cannot find that many, and as thinker_puzzle_new does.
 */
int32_t thinker_puzzle_batch(const struct ThinkerRules *rules,
                             uint64_t seed,
                             uint32_t row_count,
                             uint32_t count,
                             const struct ThinkerControl *control,
                             struct ThinkerPuzzle **out);

/* Frees a puzzle. */
int32_t thinker_puzzle_free(struct ThinkerPuzzle *puzzle);

/* The clues. */
int32_t thinker_puzzle_rows(const struct ThinkerPuzzle *puzzle,
                            struct ThinkerRow *out,
                            uint32_t capacity,
                            uint32_t *needed);

/* The one code that fits the clues. */
int32_t thinker_puzzle_solution(const struct ThinkerPuzzle *puzzle, uint8_t *out, uint32_t len);

/* The seed and the difficulty. */
int32_t thinker_puzzle_info(const struct ThinkerPuzzle *puzzle, struct ThinkerPuzzleInfo *out);

/* The puzzle with its rules and its solution, as `thinker puzzle --json` prints it. */
int32_t thinker_puzzle_to_json(const struct ThinkerPuzzle *puzzle,
                               char *out,
                               uint32_t capacity,
                               uint32_t *needed);

/*
 Plays a named strategy against every secret, with no limit on tries. (thinker_tree_verify does
 so for a tree.) `options` is optional. Fails with INVALID_ARGUMENT, a code error, or TOO_LARGE:
 past 2^20 codes, past 10,000 with THINKER_OPENING_ALL, or past 2^17 games for a strategy that
 draws at random.
 */
int32_t thinker_evaluate(const struct ThinkerRules *rules,
                         const char *strategy,
                         const struct ThinkerEvaluateOptions *options,
                         const struct ThinkerControl *control,
                         struct ThinkerEvaluation **out);

/*
 As thinker_evaluate, against a test set: up to 2^20 `secrets` of `len` pegs, back to back. NULL
 and a count of 0 stand for all. The strategy still believes that any code can be the secret,
 and a test set works on every board that the computer plays. Where the optional `tree` is
 given, it is the strategy.
 */
int32_t thinker_evaluate_secrets(const struct ThinkerRules *rules,
                                 const char *strategy,
                                 const struct ThinkerTree *tree,
                                 const struct ThinkerEvaluateOptions *options,
                                 const uint8_t *secrets,
                                 uint32_t secret_count,
                                 uint32_t len,
                                 const struct ThinkerControl *control,
                                 struct ThinkerEvaluation **out);

/*
 Draws a test set: `count` different secrets of `len` pegs, back to back. One seed gives one
 list in every release. Fails with INVALID_ARGUMENT past the number of secrets, and with
 TOO_LARGE past 2^20.
 */
int32_t thinker_rules_sample(const struct ThinkerRules *rules,
                             uint64_t seed,
                             const struct ThinkerControl *control,
                             uint8_t *out,
                             uint32_t len,
                             uint32_t count);

/*
 As thinker_evaluate, for a strategy of your own, which is asked once for each position. Fails
 with STRATEGY_FAILS if a guess is illegal, or a game passes THINKER_MAX_ROWS rows.
 */
int32_t thinker_evaluate_with(const struct ThinkerRules *rules,
                              ThinkerStrategyFn strategy,
                              void *user,
                              const struct ThinkerControl *control,
                              struct ThinkerEvaluation **out);

/*
 As thinker_evaluate_with, with the options and the test set of thinker_evaluate_secrets. Of
 more than 2^20 candidates the strategy gets a sample, and the evaluation is then not `exact`.
 */
int32_t thinker_evaluate_secrets_with(const struct ThinkerRules *rules,
                                      ThinkerStrategyFn strategy,
                                      void *user,
                                      const struct ThinkerEvaluateOptions *options,
                                      const uint8_t *secrets,
                                      uint32_t secret_count,
                                      uint32_t len,
                                      const struct ThinkerControl *control,
                                      struct ThinkerEvaluation **out);

/*
 Evaluates `count` named strategies for a comparison: on small boards, "original" gets its exact
 distribution over all openings. `out` has room for `count` handles. Fails as thinker_evaluate
 does.
 */
int32_t thinker_compare(const struct ThinkerRules *rules,
                        const char *const *strategies,
                        uint32_t count,
                        const struct ThinkerControl *control,
                        struct ThinkerEvaluation **out);

/*
 As thinker_compare, with the options and the test set of thinker_evaluate_secrets. With an
 opening or a test set, "original" is played like any other strategy.
 */
int32_t thinker_compare_secrets(const struct ThinkerRules *rules,
                                const char *const *strategies,
                                uint32_t count,
                                const struct ThinkerEvaluateOptions *options,
                                const uint8_t *secrets,
                                uint32_t secret_count,
                                uint32_t len,
                                const struct ThinkerControl *control,
                                struct ThinkerEvaluation **out);

/* Frees an evaluation. */
int32_t thinker_evaluation_free(struct ThinkerEvaluation *evaluation);

/* The total, the mean and the worst case. */
int32_t thinker_evaluation_info(const struct ThinkerEvaluation *evaluation,
                                struct ThinkerEvaluationInfo *out);

/* How many games were won with the first guess, with the second, and so on up to the worst case. */
int32_t thinker_evaluation_histogram(const struct ThinkerEvaluation *evaluation,
                                     uint64_t *out,
                                     uint32_t capacity,
                                     uint32_t *needed);

/*
 The secret of each game, lowest first, with the guesses that it took. Fails with WRONG_STATE
 after THINKER_OPENING_ALL.
 */
int32_t thinker_evaluation_guesses(const struct ThinkerEvaluation *evaluation,
                                   struct ThinkerCracked *out,
                                   uint32_t capacity,
                                   uint32_t *needed);

/*
 The strategy as a tree. Fails with WRONG_STATE for a strategy that draws at random, for a test
 set, for all openings, and for a game of over 48 guesses.
 */
int32_t thinker_evaluation_tree(const struct ThinkerEvaluation *evaluation,
                                const struct ThinkerControl *control,
                                struct ThinkerTree **out);

/* The figures and the rules, as `thinker evaluate --json` prints them. */
int32_t thinker_evaluation_to_json(const struct ThinkerEvaluation *evaluation,
                                   char *out,
                                   uint32_t capacity,
                                   uint32_t *needed);

/*
 The odds of one strategy in a duel with another, when both secrets are drawn at random and
 each side has `tries` guesses, or any number for 0.
 */
int32_t thinker_evaluation_odds(const struct ThinkerEvaluation *evaluation,
                                const struct ThinkerEvaluation *other,
                                uint32_t tries,
                                struct ThinkerOdds *out);

/* Reads a strategy file. Fails with BAD_FILE, NEWER_FILE, or TOO_LARGE past 128 MiB. */
int32_t thinker_tree_load(const uint8_t *bytes, uint32_t byte_count, struct ThinkerTree **out);

/* The tree as a strategy file: JSON, with no NUL after it. */
int32_t thinker_tree_save(const struct ThinkerTree *tree,
                          uint8_t *out,
                          uint32_t capacity,
                          uint32_t *needed);

/* Frees a tree. The solvers and games that follow it live on. */
int32_t thinker_tree_free(struct ThinkerTree *tree);

/* A new handle to the rules that the tree was made for. */
int32_t thinker_tree_rules(const struct ThinkerTree *tree, struct ThinkerRules **out);

/* The rows already played where the tree starts. A tree for a whole game has none. */
int32_t thinker_tree_rows(const struct ThinkerTree *tree,
                          struct ThinkerRow *out,
                          uint32_t capacity,
                          uint32_t *needed);

/*
 Plays the tree against every secret with the plain scorer alone. Fails with STRATEGY_FAILS,
 naming the lowest secret that it does not crack, or with TOO_LARGE.
 */
int32_t thinker_tree_verify(const struct ThinkerTree *tree,
                            const struct ThinkerControl *control,
                            struct ThinkerEvaluation **out);

/* Every position of the tree, level by level. The root has the index 0. */
int32_t thinker_tree_nodes(const struct ThinkerTree *tree,
                           struct ThinkerNode *out,
                           uint32_t capacity,
                           uint32_t *needed);

/*
 The tree without its guesses past number `depth`, for an export that stays readable. Fails with
 INVALID_ARGUMENT for a depth of 0.
 */
int32_t thinker_tree_pruned(const struct ThinkerTree *tree,
                            uint32_t depth,
                            struct ThinkerTree **out);

/* The tree as an outline for people. */
int32_t thinker_tree_to_text(const struct ThinkerTree *tree,
                             char *out,
                             uint32_t capacity,
                             uint32_t *needed);

/* The tree in Graphviz's DOT language. */
int32_t thinker_tree_to_dot(const struct ThinkerTree *tree,
                            char *out,
                            uint32_t capacity,
                            uint32_t *needed);

/*
 Finds an optimal strategy from the position after `rows`, of which a whole game has none. The
 limit on tries plays no part. `options`, `proof` and `evaluation` are optional.

 A search that is cancelled or reaches a limit still succeeds once it has a complete tree, and
 `proof` tells how good that is. Fails with NO_STRATEGY if none keeps within `max_guesses`,
 with UNDECIDED if a limit stops it before it knows, at once with TOO_LARGE if the position
 cannot fit, with WRONG_STATE if a row has won, and as thinker_solver_record does.
 */
int32_t thinker_solve(const struct ThinkerRules *rules,
                      const struct ThinkerRow *rows,
                      uint32_t row_count,
                      const struct ThinkerSolveOptions *options,
                      const struct ThinkerControl *control,
                      struct ThinkerTree **out,
                      struct ThinkerProof *proof,
                      struct ThinkerEvaluation **evaluation);

/*
 A search that has yet to start, with the arguments and refusals of thinker_solve. Its time
 limit counts from now.
 */
int32_t thinker_prover_new(const struct ThinkerRules *rules,
                           const struct ThinkerRow *rows,
                           uint32_t row_count,
                           const struct ThinkerSolveOptions *options,
                           const struct ThinkerControl *control,
                           struct ThinkerProver **out);

int32_t thinker_prover_free(struct ThinkerProver *prover);

/*
 Searches until a checkpoint is due: for half a second at first, and in the end for a minute.
 `stopped` tells whether the search has stopped, at its end, at a limit or by a cancel.
 */
int32_t thinker_prover_advance(struct ThinkerProver *prover,
                               const struct ThinkerControl *control,
                               uint32_t *stopped);

/* The finished parts of the proof and the best tree: JSON, with no NUL after it. */
int32_t thinker_prover_checkpoint(const struct ThinkerProver *prover,
                                  uint8_t *out,
                                  uint32_t capacity,
                                  uint32_t *needed);

/*
 Goes on from a checkpoint. Fails with NEWER_FILE, or with BAD_FILE if it is damaged or has other
 rules or options. Tries, symbols and the limits on time, work and memory may differ.
 */
int32_t thinker_prover_resume(struct ThinkerProver *prover,
                              const uint8_t *bytes,
                              uint32_t byte_count,
                              const struct ThinkerControl *control);

/* The best strategy so far, as thinker_solve gives it. */
int32_t thinker_prover_solution(const struct ThinkerProver *prover,
                                struct ThinkerTree **out,
                                struct ThinkerProof *proof,
                                struct ThinkerEvaluation **evaluation);

#ifdef __cplusplus
}  // extern "C"
#endif

#endif  /* THINKER_H */
