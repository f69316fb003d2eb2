/* Writes this release's files into the given folder, for frozen/client.c to load ever after. */

#include "check.h"

static uint8_t bytes[1 << 17];
static uint32_t len;

static void write_file(const char *folder, const char *name) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "wb");
    CHECK(file && fwrite(bytes, 1, len, file) == len && fclose(file) == 0);
}

/* A person's secret and one round. */
static void write_duel(const char *folder, const char *name, ThinkerGame *game) {
    OK(thinker_game_hide(game, 0, (uint8_t[]){2, 4, 6, 1}, 4));
    OK(guess(game, "1234"));
    play_computer(game);
    OK(thinker_game_save(game, bytes, sizeof bytes, &len));
    write_file(folder, name);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    ThinkerRules *rules = preset("thinker"), *lettered;
    ThinkerTree *tree = optimal_tree(rules);
    ThinkerGame *game;
    ThinkerSetup setup;
    INIT(setup);
    OK(thinker_tree_save(tree, bytes, sizeof bytes, &len));
    write_file(argv[1], "strategy.json");
    OK(thinker_game_new_with_trees(rules, "person", NULL, "tree", tree, 7, &game));
    write_duel(argv[1], "duel-with-tree.json", game);
    OK(thinker_rules_setup(rules, &setup));
    OK(thinker_rules_new(&setup, "RGBYOP", &lettered));
    OK(thinker_game_new(lettered, "person", "original", 7, &game));
    write_duel(argv[1], "duel.json", game);
    return 0;
}
