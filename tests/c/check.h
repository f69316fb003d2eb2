/* What the C tests share. It is C89, so that they also build for Windows. */

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "thinker.h"

#define HELPER static __attribute__((unused))
#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof *(array)))

#define CHECK(condition) check((condition) != 0, #condition, __FILE__, __LINE__)
#define FAILS(name, call) expect(THINKER_ERROR_##name, call, #call, __FILE__, __LINE__)
#define OK(call) expect(THINKER_OK, call, #call, __FILE__, __LINE__)

/* Clears a struct and sets its size. */
#define INIT(record) (memset(&(record), 0, sizeof(record)), (record).size = sizeof(record))

HELPER void check(int holds, const char *source, const char *file, int line) {
    if (!holds) {
        printf("%s:%d: %s is false\n", file, line, source);
        exit(1);
    }
}

HELPER void expect(int32_t wanted, int32_t status, const char *source, const char *file, int line) {
    char cause[THINKER_MAX_ERROR_TEXT];
    if (status != wanted) {
        thinker_last_error(cause, sizeof cause, NULL);
        printf("%s:%d: %s\n  gave \"%s\", not \"%s\"; the last error is: %s\n", file, line, source,
               thinker_status_text(status), thinker_status_text(wanted), cause);
        exit(1);
    }
}

HELPER int last_error_has(const char *words) {
    char cause[THINKER_MAX_ERROR_TEXT];
    OK(thinker_last_error(cause, sizeof cause, NULL));
    return strstr(cause, words) != NULL;
}

HELPER ThinkerErrorInfo last_error(void) {
    ThinkerErrorInfo info;
    INIT(info);
    OK(thinker_last_error_info(&info));
    return info;
}

HELPER ThinkerRow row(const char *digits, uint32_t black, uint32_t white) {
    ThinkerRow made;
    INIT(made);
    for (; digits[made.len]; made.len++) made.guess[made.len] = (uint8_t)(digits[made.len] - '0');
    made.black = black;
    made.white = white;
    return made;
}

HELPER int is_code(const uint8_t *pegs, const char *digits) {
    ThinkerRow wanted = row(digits, 0, 0);
    return memcmp(pegs, wanted.guess, wanted.len) == 0;
}

HELPER int32_t record(ThinkerSolver *solver, const char *digits, uint32_t black, uint32_t white) {
    ThinkerRow made = row(digits, black, white);
    return thinker_solver_record(solver, made.guess, made.len, black, white);
}

HELPER ThinkerRules *preset(const char *name) {
    ThinkerRules *rules;
    OK(thinker_rules_preset(name, &rules));
    return rules;
}

/* Colors from 1, with repeats. */
HELPER ThinkerRules *board(uint32_t pegs, uint32_t colors) {
    ThinkerRules *rules;
    ThinkerSetup setup;
    INIT(setup);
    setup.pegs = pegs;
    setup.colors = colors;
    setup.first_color = setup.repeats = setup.repeat_guesses = 1;
    OK(thinker_rules_new(&setup, NULL, &rules));
    return rules;
}

/* Its rules are freed at once, so every test also shows that a solver outlives them. */
HELPER ThinkerSolver *new_solver(const char *preset_name, const char *strategy) {
    ThinkerRules *rules = preset(preset_name);
    ThinkerSolver *solver;
    OK(thinker_solver_new(rules, strategy, 0, &solver));
    OK(thinker_rules_free(rules));
    return solver;
}

HELPER uint64_t candidate_count(const ThinkerSolver *solver) {
    uint64_t count;
    uint32_t exact;
    OK(thinker_solver_count(solver, &count, &exact));
    CHECK(exact);
    return count;
}

HELPER ThinkerGameInfo game_info(const ThinkerGame *game) {
    ThinkerGameInfo info;
    INIT(info);
    OK(thinker_game_info(game, &info));
    return info;
}

/* Plays the computer's moves until it is a person's turn, or nobody's. */
HELPER void play_computer(ThinkerGame *game) {
    ThinkerRow played;
    INIT(played);
    while (game_info(game).turn == THINKER_TURN_COMPUTER)
        OK(thinker_game_play_computer(game, NULL, &played, NULL));
}

HELPER int32_t guess(ThinkerGame *game, const char *digits) {
    ThinkerRow made = row(digits, 0, 0);
    return thinker_game_guess(game, made.guess, made.len, &made.black, &made.white);
}

/* The figures of an evaluation, which it frees. */
HELPER ThinkerEvaluationInfo figures(ThinkerEvaluation *evaluation) {
    ThinkerEvaluationInfo info;
    INIT(info);
    OK(thinker_evaluation_info(evaluation, &info));
    OK(thinker_evaluation_free(evaluation));
    return info;
}

HELPER ThinkerTree *optimal_tree(const ThinkerRules *rules) {
    ThinkerTree *tree;
    ThinkerProof proof;
    INIT(proof);
    OK(thinker_solve(rules, NULL, 0, NULL, NULL, &tree, &proof, NULL));
    CHECK(proof.proven);
    return tree;
}

#endif
