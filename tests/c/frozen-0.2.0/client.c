/* A program from the last release. It is built against the frozen header beside it, and passes
 * every struct at the size that it had then. Takes the folders of each release's files. */

#include "thinker.h"

#include "../check.h"

static uint8_t bytes[1 << 17];

static uint32_t read_file(const char *folder, const char *name) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL);
    size_t len = fread(bytes, 1, sizeof bytes, file);
    CHECK(feof(file) && fclose(file) == 0);
    return (uint32_t)len;
}

static void resume_duel(const char *folder, const char *name, const char *opponent) {
    ThinkerGame *game;
    ThinkerRow rows[6];
    ThinkerRowReview reviews[6];
    uint8_t secret[4];
    char player[16];
    uint32_t count;
    INIT(rows[0]), INIT(reviews[0]);
    OK(thinker_game_load(bytes, read_file(folder, name), &game));
    OK(thinker_game_player(game, 1, player, sizeof player, NULL));
    OK(thinker_game_secret(game, 0, secret, 4));
    CHECK(strcmp(player, opponent) == 0 && is_code(secret, "2461") && game_info(game).seed == 7);
    while (game_info(game).turn != THINKER_TURN_OVER) {
        OK(guess(game, "1234"));
        play_computer(game);
    }
    OK(thinker_game_rows(game, 1, rows, 6, &count));
    CHECK(game_info(game).winner == 1 && is_code(rows[count - 1].guess, "2461"));
    OK(thinker_game_review(game, 1, NULL, reviews, 6, NULL));
    CHECK(reviews[0].before == 360 && reviews[count - 1].after == 1);
    OK(thinker_game_free(game));
}

static void load_files(const char *folder) {
    ThinkerTree *tree;
    ThinkerEvaluation *evaluation;
    OK(thinker_tree_load(bytes, read_file(folder, "strategy.json"), &tree));
    OK(thinker_tree_verify(tree, NULL, &evaluation));
    CHECK(figures(evaluation).total == 1446);
    OK(thinker_tree_free(tree));
    resume_duel(folder, "duel.json", "original");
    resume_duel(folder, "duel-with-tree.json", "tree");
}

static void use_a_solver(void) {
    ThinkerSolver *solver = new_solver("mastermind", "knuth");
    ThinkerSolverInfo info;
    ThinkerMove move;
    ThinkerRating rating;
    ThinkerGroups groups;
    INIT(info), INIT(move), INIT(rating), INIT(groups);
    OK(thinker_solver_next_move(solver, NULL, &move));
    OK(thinker_solver_rate(solver, move.guess, move.len, NULL, &rating));
    OK(thinker_solver_groups(solver, move.guess, move.len, NULL, &groups));
    CHECK(is_code(move.guess, "1122") && rating.worst == 256 && groups.sizes[12] == 208);
    OK(record(solver, "1122", 1, 1));
    OK(thinker_solver_info(solver, &info));
    CHECK(info.row_count == 1);
    FAILS(WRONG_LENGTH, record(solver, "112", 1, 1));
    CHECK(last_error().found == 3);

    ThinkerRow slip = row("1122", 4, 0);
    ThinkerDiagnosis *diagnosis;
    ThinkerDiagnosisInfo found;
    ThinkerSuspect suspects[2];
    ThinkerCorrection correction;
    INIT(found), INIT(suspects[0]), INIT(correction);
    OK(thinker_solver_diagnose(solver, &slip, 1, NULL, &diagnosis));
    OK(thinker_diagnosis_info(diagnosis, &found));
    OK(thinker_diagnosis_suspects(diagnosis, suspects, 2, NULL));
    OK(thinker_diagnosis_corrections(diagnosis, 1, &correction, 1, NULL));
    CHECK(found.suspect_count == 2 && suspects[1].row == 2 && correction.candidates == 208);
    OK(thinker_diagnosis_free(diagnosis));
    OK(thinker_solver_free(solver));
}

static int32_t note_total(const ThinkerProgress *progress, void *total) {
    *(uint64_t *)total = progress->total;
    return 0;
}

static void search(void) {
    ThinkerRules *rules = board(3, 3);
    ThinkerControl control;
    ThinkerEvaluateOptions how;
    ThinkerSolveOptions options;
    ThinkerProof proof;
    ThinkerOdds odds;
    ThinkerEvaluation *first, *best;
    ThinkerTree *tree;
    uint64_t total = 0;
    INIT(control), INIT(how), INIT(options), INIT(proof), INIT(odds);
    control.on_progress = note_total;
    control.user = &total;
    OK(thinker_evaluate(rules, "first", &how, &control, &first));
    OK(thinker_solve(rules, NULL, 0, &options, NULL, &tree, &proof, &best));
    OK(thinker_evaluation_odds(best, first, 0, &odds));
    CHECK(total == 27 && proof.proven && odds.win + odds.draw + odds.loss == 27 * 27);
    CHECK(figures(best).total == proof.lower_bound && figures(first).total > proof.lower_bound);
    OK(thinker_tree_free(tree));
    OK(thinker_rules_free(rules));
}

int main(int argc, char **argv) {
    CHECK(thinker_abi_version() == THINKER_ABI_VERSION && argc > 1);
    use_a_solver();
    search();
    for (int i = 1; i < argc; i++) load_files(argv[i]);
    return 0;
}
