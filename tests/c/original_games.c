/* Plays every game of the original program, move for move. Takes the path of original-games.txt:
 * each line is a secret, then the guesses. */

#include "check.h"

static void replay(const ThinkerRules *rules, char *line) {
    uint8_t secret[4], pegs[4];
    uint32_t black = 0, white, moves;
    ThinkerSolver *solver;
    const char *word;

    OK(thinker_rules_parse_secret(rules, strtok(line, " \r\n"), secret, 4));
    OK(thinker_solver_new(rules, "original", 0, &solver));
    for (moves = 0; (word = strtok(NULL, " \r\n")) != NULL; moves++) {
        CHECK(black < 4);
        /* The opening is random, so it is given. */
        if (moves == 0) OK(thinker_rules_parse_guess(rules, word, pegs, 4));
        else OK(thinker_solver_next_guess(solver, pegs, 4));
        CHECK(is_code(pegs, word));
        OK(thinker_score(rules, secret, pegs, 4, &black, &white));
        OK(thinker_solver_record(solver, pegs, 4, black, white));
    }
    CHECK(black == 4);
    OK(thinker_solver_free(solver));
}

int main(int argc, char **argv) {
    ThinkerRules *rules = preset("thinker");
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    char line[128];
    int games;

    CHECK(file != NULL);
    for (games = 0; fgets(line, sizeof line, file); games++) replay(rules, line);
    CHECK(games == 360);
    fclose(file);
    OK(thinker_rules_free(rules));
    printf("%d games match the original\n", games);
    return 0;
}
