/* Under a cap on memory, each stated limit gives a refusal with the size and the limit. A cap on
 * processor time ends the test if the work was begun instead. */

#define _DEFAULT_SOURCE
#include <sys/mman.h>
#include <sys/resource.h>

#include "check.h"

#define MIB (1u << 20)
#define REFUSED(call, size, most) \
    (FAILS(TOO_LARGE, call), CHECK(last_error().found == (size) && last_error().limit == (most)))

static void cap(int resource, rlim_t most) {
    struct rlimit limit;
    CHECK(getrlimit(resource, &limit) == 0);
    limit.rlim_cur = most;
    CHECK(setrlimit(resource, &limit) == 0);
}

static void boards(void *room) {
    const uint64_t largest = UINT64_C(1) << 40, billion = 1000000000, nines = 387420489;
    ThinkerRules *huge = board(10, 16), *large = board(9, 9), *middling = board(6, 8);
    ThinkerSolver *solver;
    ThinkerGame *game;
    ThinkerPuzzle *puzzle;
    ThinkerEvaluation *evaluation;
    ThinkerTree *tree;
    ThinkerProof proof;
    ThinkerEvaluateOptions options;
    uint32_t count;
    INIT(proof), INIT(options);

    REFUSED(thinker_solver_new(huge, "knuth", 0, &solver), largest, billion);
    REFUSED(thinker_game_new(huge, "person", "easy", 0, &game), largest, billion);
    REFUSED(thinker_puzzle_new(huge, 0, NULL, &puzzle), largest, billion);
    REFUSED(thinker_evaluate(large, "knuth", NULL, NULL, &evaluation), nines, MIB);
    FAILS(TOO_LARGE, thinker_solve(large, NULL, 0, NULL, NULL, &tree, &proof, NULL));
    CHECK(last_error().found == nines);
    FAILS(TOO_LARGE, thinker_evaluate(middling, "random", NULL, NULL, &evaluation));
    options.opening = THINKER_OPENING_ALL;
    FAILS(TOO_LARGE, thinker_evaluate(middling, "first", &options, NULL, &evaluation));
    REFUSED(thinker_score_matrix(large, room, 65536, room, 65536, 9, room, room, UINT32_MAX),
            UINT64_C(1) << 32, INT32_MAX);

    /* People can play on any board, and the computer on this one. */
    OK(thinker_game_new(huge, "person", "person", 0, &game));
    OK(thinker_solver_new(large, "knuth", 0, &solver));
    REFUSED(thinker_solver_rate_all(solver, NULL, NULL, 0, &count), nines, MIB);
    REFUSED(thinker_solver_candidates(solver, NULL, room, 9, 20 * MIB, &count), 20 * MIB, 16 * MIB);

    /* This list is within the limit, and not within the memory. */
    FAILS(OUT_OF_MEMORY, thinker_solver_candidates(solver, NULL, room, 9, 16 * MIB, &count));
    OK(thinker_solver_candidates(solver, NULL, room, 9, 1, &count));
    CHECK(count == 1 && is_code(room, "111111111"));
}

static void inputs(void *room) {
    ThinkerRules *rules = preset("thinker");
    ThinkerSolver *solver = new_solver("thinker", "first");
    ThinkerGame *game;
    ThinkerTree *tree;
    uint8_t pegs[4];
    uint32_t count;
    REFUSED(thinker_tree_load(room, 128 * MIB + 1, &tree), 128 * MIB + 1, 128 * MIB);
    REFUSED(thinker_game_load(room, 257 * MIB + 1, &game), 257 * MIB + 1, 257 * MIB);
    REFUSED(thinker_rules_read_log(rules, room, MIB + 1, NULL, 0, &count), MIB + 1, MIB);
    REFUSED(thinker_solver_record_all(solver, room, 1001, NULL), 1001, THINKER_MAX_ROWS);
    for (int i = 0; i < THINKER_MAX_ROWS; i++) OK(record(solver, "1234", 1, 2));
    REFUSED(record(solver, "1234", 1, 2), 1001, THINKER_MAX_ROWS);

    memset(room, '[', 2 * MIB);
    REFUSED(thinker_rules_parse_guess(rules, room, pegs, 4), 2 * MIB, MIB);
    FAILS(BAD_FILE, thinker_tree_load(room, 2 * MIB, &tree));
    FAILS(BAD_FILE, thinker_game_load(room, 2 * MIB, &game));
}

int main(void) {
    const size_t len = 260 * MIB;
    void *room = mmap(NULL, len, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(room != MAP_FAILED);
    cap(RLIMIT_AS, len + 100 * MIB);
    cap(RLIMIT_CPU, 20);
    boards(room);
    inputs(room);
    return 0;
}
