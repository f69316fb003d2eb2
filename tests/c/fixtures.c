/* Writes this release's files into the given folder, for the frozen clients to load ever after. */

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

static void write_tree(const char *folder, const char *name, const ThinkerTree *tree) {
    OK(thinker_tree_save(tree, bytes, sizeof bytes, &len));
    write_file(folder, name);
}

static ThinkerRules *black_only(const ThinkerRules *rules) {
    ThinkerRules *changed;
    ThinkerSetup setup;
    INIT(setup);
    OK(thinker_rules_setup(rules, &setup));
    setup.black_only = 1;
    OK(thinker_rules_new(&setup, NULL, &changed));
    return changed;
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    ThinkerRules *rules = preset("thinker"), *lettered;
    ThinkerTree *tree = optimal_tree(rules);
    ThinkerGame *game;
    ThinkerSetup setup;
    INIT(setup);
    write_tree(argv[1], "strategy.json", tree);
    OK(thinker_game_new_with_trees(rules, "person", NULL, "tree", tree, 7, &game));
    write_duel(argv[1], "duel-with-tree.json", game);
    OK(thinker_rules_setup(rules, &setup));
    OK(thinker_rules_new(&setup, "RGBYOP", &lettered));
    OK(thinker_game_new(lettered, "person", "original", 7, &game));
    write_duel(argv[1], "duel.json", game);
    write_tree(argv[1], "black-only-strategy.json", optimal_tree(black_only(board(3, 3))));
    OK(thinker_game_new(black_only(rules), "person", "original", 7, &game));
    write_duel(argv[1], "black-only-duel.json", game);
    return 0;
}
