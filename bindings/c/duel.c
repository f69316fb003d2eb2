/* A duel against the computer. The optional argument is a seed, which replays a game.
 *
 *     cc duel.c $(pkg-config --cflags --libs thinker) -o duel && ./duel
 */

#include <stdio.h>
#include <stdlib.h>

#include <thinker.h>

enum { YOU, COMPUTER, PEGS = 4 };

/* Tells the player why a call failed, if it did. */
static int succeeds(int32_t status) {
    char cause[THINKER_MAX_ERROR_TEXT];
    if (status != THINKER_OK && thinker_last_error(cause, sizeof cause, NULL) == THINKER_OK)
        puts(cause);
    return status == THINKER_OK;
}

static void must(int32_t status) {
    if (!succeeds(status)) exit(1);
}

/* Asks until the answer is a legal code. In Thinker, secrets and guesses obey the same rules. */
static void ask(const ThinkerRules *rules, const char *prompt, uint8_t *code) {
    char line[256];
    do {
        printf("%s: ", prompt);
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) exit(1);
    } while (!succeeds(thinker_rules_parse_guess(rules, line, code, PEGS)));
}

static void show(const ThinkerRules *rules, const char *lead, const uint8_t *code) {
    char text[16];
    must(thinker_rules_format(rules, code, PEGS, text, sizeof text, NULL));
    printf("%s %s", lead, text);
}

int main(int argc, char **argv) {
    ThinkerRules *rules;
    ThinkerGame *game;
    ThinkerGameInfo info;
    ThinkerRow row;
    uint8_t code[PEGS];
    uint64_t seed;
    info.size = sizeof info;
    row.size = sizeof row;

    if (argc > 1) seed = strtoull(argv[1], NULL, 10);
    else must(thinker_random_seed(&seed));
    must(thinker_rules_preset("thinker", &rules));
    must(thinker_game_new(rules, "person", "original", seed, &game));
    ask(rules, "Your secret, four different colors of 1-6", code);
    must(thinker_game_hide(game, YOU, code, PEGS));

    for (;;) {
        must(thinker_game_info(game, &info));
        if (info.turn == THINKER_TURN_OVER) break;
        if (info.turn == THINKER_TURN_PERSON) {
            ask(rules, "Your guess", row.guess);
            must(thinker_game_guess(game, row.guess, PEGS, &row.black, &row.white));
            show(rules, "You play", row.guess);
        } else {
            must(thinker_game_play_computer(game, NULL, &row, NULL));
            show(rules, "The computer plays", row.guess);
        }
        printf(": %u black, %u white\n", (unsigned)row.black, (unsigned)row.white);
    }

    must(thinker_game_secret(game, COMPUTER, code, PEGS));
    show(rules, "The computer hid", code);
    if (info.outcome == THINKER_OUTCOME_DRAW) puts(". A draw.");
    else puts(info.winner == YOU ? ". You win." : ". The computer wins.");
    thinker_game_free(game);
    thinker_rules_free(rules);
    return 0;
}
