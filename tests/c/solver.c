/* The solver: candidates, moves, ratings and diagnoses. */

#include <math.h>

#include "check.h"

static ThinkerSolverInfo solver_info(const ThinkerSolver *solver) {
    ThinkerSolverInfo info;
    INIT(info);
    OK(thinker_solver_info(solver, &info));
    return info;
}

static void knuths_example(void) {
    ThinkerSolver *solver = new_solver("mastermind", "knuth"), *copy;
    uint8_t pegs[THINKER_MAX_PEGS];
    uint64_t count;
    OK(record(solver, "1122", 1, 1));
    OK(thinker_solver_exact_count(solver, NULL, &count));
    CHECK(count == 208 && candidate_count(solver) == 208);
    OK(thinker_solver_next_guess(solver, pegs, sizeof pegs));
    CHECK(is_code(pegs, "1134"));

    ThinkerMove move;
    INIT(move);
    OK(thinker_solver_next_move(solver, NULL, &move));
    CHECK(move.len == 4 && is_code(move.guess, "1134") && move.exact && !move.candidate);
    uint32_t number;
    OK(thinker_solver_ruled_out_by(solver, move.guess, 4, &number));
    CHECK(number == 1);
    OK(thinker_solver_ruled_out_by(solver, (uint8_t[]){1, 2, 3, 4}, 4, &number));
    CHECK(number == 0);

    OK(thinker_solver_set_exact(solver, 1));
    OK(thinker_solver_clone(solver, &copy));
    OK(record(copy, "1234", 4, 0));
    CHECK(solver_info(copy).solved && solver_info(copy).exact && solver_info(copy).row_count == 2);
    ThinkerRow rows[2], wanted[] = {row("1122", 1, 1), row("1234", 4, 0)};
    INIT(rows[0]);
    OK(thinker_solver_rows(copy, rows, 2, NULL));
    CHECK(memcmp(rows, wanted, sizeof rows) == 0 && !solver_info(solver).solved);

    ThinkerRules *rules;
    uint64_t guesses;
    OK(thinker_solver_rules(copy, &rules));
    OK(thinker_rules_count(rules, &count, &guesses));
    CHECK(count == 1296);
    OK(thinker_solver_undo(solver));
    CHECK(candidate_count(solver) == 1296);
    FAILS(WRONG_STATE, thinker_solver_undo(solver));
    OK(thinker_rules_free(rules));
    OK(thinker_solver_free(copy));
    OK(thinker_solver_free(solver));
}

static void candidates(void) {
    ThinkerSolver *solver = new_solver("thinker", "first");
    uint8_t codes[10][4] = {{0}};
    uint32_t count, colors[4];
    OK(record(solver, "1234", 0, 4));
    OK(thinker_solver_candidates(solver, NULL, codes[0], 4, 2, &count));
    CHECK(count == 2 && is_code(codes[1], "2341") && is_code(codes[2], "0000"));
    OK(thinker_solver_candidates(solver, NULL, codes[0], 4, 10, &count));
    CHECK(count == 9 && is_code(codes[0], "2143") && is_code(codes[8], "4321"));
    OK(thinker_solver_possible_colors(solver, NULL, colors, 4));
    for (int place = 0; place < 4; place++) CHECK(colors[place] == (0x1eu & ~(2u << place)));
    OK(thinker_solver_free(solver));
}

static void ratings(void) {
    ThinkerSolver *solver = new_solver("mastermind", "knuth");
    const uint8_t opening[] = {1, 1, 2, 2};
    ThinkerRating rating, same, best;
    ThinkerGroups groups;
    uint32_t exact = 0, count;
    INIT(rating), INIT(same), INIT(best), INIT(groups);

    OK(thinker_solver_rate(solver, opening, 4, NULL, &rating));
    CHECK(rating.worst == 256 && rating.parts == 13 && rating.candidate && rating.exact);
    CHECK(fabs(rating.expected_size - 204.5) < 0.05 && fabs(rating.bits - 2.885) < 0.001);
    OK(thinker_solver_groups(solver, opening, 4, NULL, &groups));
    CHECK(groups.exact && groups.sizes[1 * 11 + 1] == 208 && groups.sizes[4 * 11 + 0] == 1);
    OK(thinker_solver_appraise(solver, opening, 4, NULL, &same, &best, &exact));
    CHECK(exact && memcmp(&same, &rating, sizeof same) == 0 && is_code(best.guess, "1234"));

    OK(thinker_solver_rate_all(solver, NULL, NULL, 0, &count));
    ThinkerRating *all = malloc(count * sizeof *all);
    all->size = sizeof *all;
    OK(thinker_solver_rate_all(solver, NULL, all, count, NULL));
    CHECK(count == 1296 && is_code(all[7].guess, "1122") && all[7].worst == 256);
    CHECK(all[7].parts == 13 && fabs(all[7].bits - rating.bits) < 1e-12);
    free(all);

    OK(thinker_solver_advise(solver, NULL, &same, &best, NULL));
    CHECK(memcmp(&same, &rating, sizeof same) == 0 && memcmp(&best, &rating, sizeof best) == 0);
    OK(record(solver, "1122", 1, 1));
    OK(thinker_solver_advise(solver, NULL, &rating, &best, NULL));
    CHECK(!rating.candidate && best.candidate && rating.worst < best.worst);
    OK(thinker_solver_free(solver));
}

static void estimates_say_so(void) {
    ThinkerRules *rules = board(9, 9);
    ThinkerSolver *solver;
    ThinkerRating rating;
    INIT(rating);
    OK(thinker_solver_new(rules, "knuth", 1, &solver));
    OK(thinker_solver_rate(solver, row("123456789", 0, 0).guess, 9, NULL, &rating));
    CHECK(!rating.exact);
    OK(thinker_solver_free(solver));
    OK(thinker_rules_free(rules));
}

static ThinkerDiagnosisInfo diagnosis_info(const ThinkerDiagnosis *diagnosis) {
    ThinkerDiagnosisInfo info;
    INIT(info);
    OK(thinker_diagnosis_info(diagnosis, &info));
    return info;
}

static void one_slip(void) {
    ThinkerSolver *solver = new_solver("thinker", "original");
    ThinkerDiagnosis *diagnosis;
    ThinkerRow last = row("1243", 0, 3);
    FAILS(WRONG_STATE, thinker_solver_diagnose(solver, &last, 1, NULL, &diagnosis));
    OK(record(solver, "1234", 0, 4));
    FAILS(CONTRADICTION, thinker_solver_record_all(solver, &last, 1, NULL));
    OK(thinker_solver_diagnose(solver, &last, 1, NULL, &diagnosis));
    CHECK(candidate_count(solver) == 9);
    OK(thinker_solver_free(solver));

    ThinkerDiagnosisInfo info = diagnosis_info(diagnosis);
    ThinkerSuspect suspects[2];
    ThinkerCorrection corrections[16];
    uint32_t count;
    INIT(suspects[0]), INIT(corrections[0]);
    CHECK(info.suspect_count == 2 && info.set_count == 0 && info.complete);
    OK(thinker_diagnosis_suspects(diagnosis, suspects, 2, NULL));
    CHECK(suspects[0].row == 1 && suspects[0].candidates == 88 && suspects[0].exact);
    CHECK(suspects[1].row == 2 && suspects[1].candidates == 9);
    OK(thinker_diagnosis_corrections(diagnosis, 1, corrections, COUNT(corrections), &count));
    CHECK(count == suspects[1].correction_count);
    CHECK(corrections[0].black + corrections[0].white == 4);
    uint64_t codes = 0;
    while (count--) codes += corrections[count].candidates;
    CHECK(codes == 9);
    FAILS(INVALID_ARGUMENT, thinker_diagnosis_corrections(diagnosis, 2, NULL, 0, &count));
    OK(thinker_diagnosis_free(diagnosis));
}

static void two_slips(void) {
    ThinkerSolver *solver = new_solver("thinker", "original");
    ThinkerDiagnosis *diagnosis;
    ThinkerRow rows[] = {row("1234", 4, 0), row("1235", 4, 0), row("1236", 4, 0)};
    uint32_t set[3], count;
    OK(thinker_solver_diagnose(solver, rows, 3, NULL, &diagnosis));
    CHECK(diagnosis_info(diagnosis).suspect_count == 0 && diagnosis_info(diagnosis).set_count == 3);
    OK(thinker_diagnosis_set(diagnosis, 0, set, 3, &count));
    CHECK(count == 2 && set[0] == 1 && set[1] == 2);
    FAILS(INVALID_ARGUMENT, thinker_diagnosis_set(diagnosis, 3, set, 3, &count));
    OK(thinker_diagnosis_free(diagnosis));
    OK(thinker_solver_free(solver));
}

int main(void) {
    knuths_example();
    candidates();
    ratings();
    estimates_say_so();
    one_slip();
    two_slips();
    return 0;
}
