/* A host that traps floating-point faults and rounds its own way, as Pascal programs can. */

#define _GNU_SOURCE
#include <fenv.h>

#include "check.h"

static int traps, callbacks;

static void check_mode(void) {
    CHECK(fegetexcept() == traps && fegetround() == FE_UPWARD);
    /* Those two read the x87 unit on x86. This reads the SSE unit. */
    volatile double one = 1, tiny = 1e-30;
    CHECK(one + tiny > 1);
}

static int32_t on_progress(const ThinkerProgress *progress, void *user) {
    (void)progress, (void)user;
    check_mode();
    CHECK(thinker_rules_free(NULL) == THINKER_OK);
    check_mode();
    callbacks++;
    return 0;
}

static double bits_of_1234(void) {
    ThinkerSolver *solver = new_solver("thinker", "first");
    ThinkerRating rating;
    INIT(rating);
    OK(thinker_solver_rate(solver, (uint8_t[]){1, 2, 3, 4}, 4, NULL, &rating));
    OK(thinker_solver_free(solver));
    return rating.bits;
}

static void play_and_review(const ThinkerRules *rules, const char *strategy) {
    ThinkerControl control;
    ThinkerGame *game;
    ThinkerRowReview reviews[6];
    ThinkerEvaluation *evaluation;
    INIT(control), INIT(reviews[0]);
    control.threads = 2;
    control.on_progress = on_progress;
    OK(thinker_game_new(rules, strategy, NULL, 3, &game));
    play_computer(game);
    OK(thinker_game_review(game, 0, &control, reviews, COUNT(reviews), NULL));
    OK(thinker_game_free(game));
    OK(thinker_evaluate(rules, strategy, NULL, &control, &evaluation));
    CHECK(figures(evaluation).secrets == 360);
    check_mode();
}

int main(void) {
    double bits = bits_of_1234();
    /* Most ARM processors have no traps to turn on. */
    feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
    traps = fegetexcept();
    CHECK(fesetround(FE_UPWARD) == 0);

    ThinkerRules *rules = preset("thinker");
    char names[256];
    OK(thinker_strategy_names(names, sizeof names, NULL));
    for (char *name = strtok(names, ","); name; name = strtok(NULL, ","))
        play_and_review(rules, name);
    CHECK(callbacks > 0);
#if defined __i386__ || defined __x86_64__
    CHECK(traps != 0 && bits_of_1234() == bits);
#else
    (void)bits;
#endif

    ThinkerGame *game;
    const uint8_t overflows[] = "{\"format\": \"thinker-game\", \"version\": 1, \"seed\": 9e308}";
    FAILS(BAD_FILE, thinker_game_load(overflows, sizeof overflows - 1, &game));
    check_mode();
    OK(thinker_rules_free(rules));
    return 0;
}
