/* Loads the library, plays and unloads it, 100 times over. Takes the library's path. It does not
 * link to the library, so it has no use of check.h. */

#define _GNU_SOURCE
#include <assert.h>
#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

#include "thinker.h"

static void *library;
static pthread_barrier_t barrier;

#define CALL(name, ...) (__extension__(__typeof__(name) *) dlsym(library, #name))(__VA_ARGS__)

static void play(uint32_t threads) {
    ThinkerRules *rules;
    ThinkerGame *game;
    ThinkerEvaluation *evaluation;
    ThinkerRow row = {.size = sizeof row};
    ThinkerControl control = {.size = sizeof control, .threads = threads};
    assert(CALL(thinker_rules_preset, "chess", &rules) == THINKER_ERROR_INVALID_ARGUMENT);
    assert(CALL(thinker_rules_preset, "thinker", &rules) == THINKER_OK);
    assert(CALL(thinker_game_new, rules, "original", NULL, 7, &game) == THINKER_OK);
    while (row.black < 4) assert(CALL(thinker_game_play_computer, game, NULL, &row, NULL) == 0);
    assert(CALL(thinker_evaluate, rules, "knuth", NULL, &control, &evaluation) == THINKER_OK);
    assert(CALL(thinker_evaluation_free, evaluation) == THINKER_OK);
    assert(CALL(thinker_game_free, game) == THINKER_OK);
    assert(CALL(thinker_rules_free, rules) == THINKER_OK);
}

/* Uses the library, and ends only after it has been unloaded. */
static void *outlive_it(void *threads) {
    play(*(uint32_t *)threads);
    pthread_barrier_wait(&barrier);
    pthread_barrier_wait(&barrier);
    return NULL;
}

static void cycle(const char *path, uint32_t threads) {
    pthread_t thread;
    library = dlopen(path, RTLD_NOW);
    assert(library);
    play(1);
    assert(pthread_create(&thread, NULL, outlive_it, &threads) == 0);
    pthread_barrier_wait(&barrier);
    assert(dlclose(library) == 0);
    pthread_barrier_wait(&barrier);
    assert(pthread_join(thread, NULL) == 0);
}

int main(int argc, char **argv) {
    assert(argc == 2 && pthread_barrier_init(&barrier, NULL, 2) == 0);
    for (int i = 0; i < 100; i++) {
        cycle(argv[1], 1);
        assert(dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD) == NULL);
    }
    /* After a call with threads, glibc may keep the library until the calling thread ends. */
    for (int i = 0; i < 100; i++) cycle(argv[1], 2);
    return 0;
}
