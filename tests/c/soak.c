/* Plays a million games over several threads, and fails unless memory stays flat. */

#define _DEFAULT_SOURCE
#include <pthread.h>
#include <sys/resource.h>

#include "check.h"

enum { THREADS = 4, ROUNDS = 10, GAMES_IN_A_ROUND = 100000, ALLOWED_GROWTH_KIB = 512 };

static const char *const strategies[] = {
    "original", "first", "random", "knuth", "most-parts", "expected-size", "entropy", "easy",
};

static void play(const ThinkerRules *rules, uint64_t seed) {
    ThinkerGame *game;
    OK(thinker_game_new(rules, strategies[seed % COUNT(strategies)], NULL, seed, &game));
    FAILS(WRONG_STATE, guess(game, "1234"));
    play_computer(game);
    CHECK(game_info(game).outcome != THINKER_OUTCOME_OPEN);
    if (seed % 101 == 0) {
        uint8_t bytes[4096];
        uint32_t len;
        OK(thinker_game_save(game, bytes, sizeof bytes, &len));
        OK(thinker_game_free(game));
        OK(thinker_game_load(bytes, len, &game));
    }
    OK(thinker_game_free(game));
}

static void *play_a_share(void *first_seed) {
    ThinkerRules *rules = preset("thinker");
    for (uint64_t i = 0; i < GAMES_IN_A_ROUND / THREADS; i++)
        play(rules, *(uint64_t *)first_seed + i);
    OK(thinker_rules_free(rules));
    return NULL;
}

int main(void) {
    struct rusage usage;
    uint64_t games = 0;
    long first_peak = 0;
    printf("%9s %9s %9s\n", "games", "peak KiB", "CPU s");
    for (int round = 0; round < ROUNDS; round++) {
        pthread_t threads[THREADS];
        uint64_t seeds[THREADS];
        for (int i = 0; i < THREADS; i++, games += GAMES_IN_A_ROUND / THREADS) {
            seeds[i] = games;
            CHECK(pthread_create(&threads[i], NULL, play_a_share, &seeds[i]) == 0);
        }
        for (int i = 0; i < THREADS; i++) CHECK(pthread_join(threads[i], NULL) == 0);
        CHECK(getrusage(RUSAGE_SELF, &usage) == 0);
        printf("%9lu %9ld %9.1f\n", (unsigned long)games, usage.ru_maxrss,
               (double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec / 1e6);
        if (round == 0) first_peak = usage.ru_maxrss;
    }
    CHECK(usage.ru_maxrss - first_peak <= ALLOWED_GROWTH_KIB);
    return 0;
}
