/* Callbacks and threads: sharing, re-entry, freeing during a call, and cancelling. */

#define _POSIX_C_SOURCE 200809L
#include <pthread.h>

#include "check.h"

static pthread_t main_thread;
static int calls;

static ThinkerControl with_callback(ThinkerProgressFn on_progress, void *user) {
    ThinkerControl control;
    INIT(control);
    control.on_progress = on_progress;
    control.user = user;
    calls = 0;
    return control;
}

static void on_another_thread(void *(*work)(void *), void *argument) {
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, work, argument) == 0 && pthread_join(thread, NULL) == 0);
}

static void *find_it_busy(void *solver) {
    FAILS(BUSY, record(solver, "1122", 1, 1));
    return NULL;
}

static int32_t enter_again(const ThinkerProgress *progress, void *solver) {
    CHECK(progress->size == sizeof *progress);
    find_it_busy(solver);
    on_another_thread(find_it_busy, solver);
    /* Other objects are at hand. */
    OK(thinker_solver_free(new_solver("thinker", "first")));
    calls++;
    return 0;
}

static void *free_solver(void *solver) {
    OK(thinker_solver_free(solver));
    return NULL;
}

static int32_t free_it(const ThinkerProgress *progress, void *solver) {
    (void)progress;
    if (calls++ == 0) on_another_thread(free_solver, solver);
    return 0;
}

static void during_a_call(void) {
    ThinkerSolver *solver = new_solver("mastermind", "knuth");
    ThinkerMove move;
    INIT(move);
    ThinkerControl control = with_callback(enter_again, solver);
    OK(thinker_solver_next_move(solver, &control, &move));
    CHECK(calls > 0 && candidate_count(solver) == 1296);

    INIT(move);
    control = with_callback(free_it, solver);
    OK(thinker_solver_next_move(solver, &control, &move));
    CHECK(is_code(move.guess, "1122"));
    FAILS(BAD_HANDLE, thinker_solver_undo(solver));
}

/* Cancels at the call whose number `user` points to. */
static int32_t cancel(const ThinkerProgress *progress, void *user) {
    CHECK(pthread_equal(pthread_self(), main_thread));
    CHECK(progress->total == 0 || progress->done <= progress->total);
    return ++calls >= *(int *)user;
}

static int32_t cancel_with_a_tree(const ThinkerProgress *progress, void *best) {
    CHECK(progress->best == 0 || progress->lower_bound <= progress->best);
    *(uint64_t *)best = progress->best;
    return progress->best != 0;
}

static void cancelling(void) {
    ThinkerRules *rules = preset("thinker"), *large = board(6, 9), *slow = board(4, 7);
    ThinkerGame *game;
    ThinkerRow played;
    INIT(played);
    int first = 1, third = 3;
    ThinkerControl control = with_callback(cancel, &first);
    OK(thinker_game_new(rules, "knuth", NULL, 1, &game));
    FAILS(CANCELLED, thinker_game_play_computer(game, &control, &played, NULL));
    uint32_t count;
    OK(thinker_game_rows(game, 0, NULL, 0, &count));
    CHECK(count == 0 && played.len == 0);

    /* Asking for a length searches for nothing, so there is nothing to cancel. */
    ThinkerSolver *solver = new_solver("thinker", "first");
    control = with_callback(cancel, &first);
    play_computer(game);
    OK(thinker_game_review(game, 0, &control, NULL, 0, &count));
    OK(thinker_solver_rate_all(solver, &control, NULL, 0, &count));
    CHECK(calls == 0);

    ThinkerSolver *on_large;
    ThinkerRow opening = row("123456", 1, 3);
    OK(thinker_solver_new(large, "first", 0, &on_large));
    FAILS(CANCELLED, thinker_solver_record_all(on_large, &opening, 1, &control));
    CHECK(candidate_count(on_large) == 531441);
    OK(thinker_solver_free(on_large));

    for (uint32_t threads = 1; threads <= 3; threads += 2) {
        ThinkerEvaluation *evaluation = NULL;
        control = with_callback(cancel, &third);
        control.threads = threads;
        FAILS(CANCELLED, thinker_evaluate(large, "knuth", NULL, &control, &evaluation));
        CHECK(calls == 3 && evaluation == NULL);
    }

    ThinkerTree *tree;
    ThinkerProof proof;
    ThinkerEvaluation *evaluation;
    uint64_t best = 0;
    INIT(proof);
    control = with_callback(cancel_with_a_tree, &best);
    OK(thinker_solve(slow, NULL, 0, NULL, &control, &tree, &proof, NULL));
    OK(thinker_tree_verify(tree, NULL, &evaluation));
    CHECK(figures(evaluation).total <= best && !proof.proven && proof.lower_bound <= 11228);

    OK(thinker_tree_free(tree));
    OK(thinker_solver_free(solver));
    OK(thinker_game_free(game));
    OK(thinker_rules_free(slow));
    OK(thinker_rules_free(large));
    OK(thinker_rules_free(rules));
}

enum { THREADS = 4, ROWS_EACH = 200 };
static ThinkerRules *shared_rules;

static void *record_rows(void *solver) {
    const uint8_t pegs[] = {1, 2, 3, 4};
    uint32_t black, white;
    CHECK(last_error().status == THINKER_OK);
    for (int recorded = 0; recorded < ROWS_EACH;) {
        OK(thinker_score(shared_rules, pegs, pegs, 4, &black, &white));
        int32_t status = record(solver, "1234", 1, 2);
        if (status == THINKER_OK) recorded++;
        else FAILS(BUSY, status);
    }
    return NULL;
}

static void threads_share_handles(void) {
    ThinkerSolver *solver = new_solver("thinker", "first");
    pthread_t threads[THREADS];
    uint32_t count;
    shared_rules = preset("thinker");
    FAILS(WRONG_STATE, thinker_solver_undo(solver));
    for (int i = 0; i < THREADS; i++)
        CHECK(!pthread_create(&threads[i], NULL, record_rows, solver));
    for (int i = 0; i < THREADS; i++) CHECK(!pthread_join(threads[i], NULL));

    /* Each success added one row and each refusal none, and this thread's error is its own. */
    OK(thinker_solver_rows(solver, NULL, 0, &count));
    CHECK(count == THREADS * ROWS_EACH && last_error().status == THINKER_ERROR_WRONG_STATE);
    OK(thinker_solver_free(solver));
    OK(thinker_rules_free(shared_rules));
}

int main(void) {
    main_thread = pthread_self();
    during_a_call();
    cancelling();
    threads_share_handles();
    return 0;
}
