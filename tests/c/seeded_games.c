/* One seed gives one game. Takes the path of seeded-games.txt: each line is a preset, a strategy
 * and a seed, then the secret and the guesses of that solo game. */

#include <inttypes.h>

#include "check.h"

static void replay(const char *line) {
    char name[32], strategy[32], digits[16];
    uint8_t secret[THINKER_MAX_PEGS];
    uint64_t seed;
    int used;
    CHECK(sscanf(line, "%31s %31s %" SCNu64 " %15s%n", name, strategy, &seed, digits, &used) == 4);

    ThinkerRules *rules = preset(name);
    ThinkerGame *game;
    ThinkerRow played;
    INIT(played);
    OK(thinker_game_new(rules, strategy, NULL, seed, &game));
    char word[16];
    for (line += used; sscanf(line, "%15s%n", word, &used) == 1; line += used) {
        OK(thinker_game_play_computer(game, NULL, &played, NULL));
        CHECK(is_code(played.guess, word));
    }
    CHECK(game_info(game).turn == THINKER_TURN_OVER);
    OK(thinker_game_secret(game, 0, secret, sizeof secret));
    CHECK(is_code(secret, digits));
    OK(thinker_game_free(game));
    OK(thinker_rules_free(rules));
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    char line[256];
    int games;

    CHECK(file != NULL);
    for (games = 0; fgets(line, sizeof line, file); games++) replay(line);
    CHECK(games > 0);
    fclose(file);
    printf("%d seeded games match\n", games);
    return 0;
}
