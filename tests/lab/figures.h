/* Reads the lab's CSV, and holds its figures against `thetawing aim dump`. */
#ifndef TESTS_LAB_FIGURES_H
#define TESTS_LAB_FIGURES_H

/* Runs the program with no display. Returns its exit status; free its two outputs. */
int run_thetawing(const char *arguments, char **output, char **errors);

/* A field by its column's name; rows count from 0. It is never freed. */
const char *csv_field(const char *path, int row, const char *column);
double csv_number(const char *path, int row, const char *column);

/* The row must be this method's, aimed at dx, dy, with the dump's velocity at that speed and the
 * errors that follow from it. */
void assert_row_agrees_with_dump(const char *path, int row, const char *method, int dx, int dy,
                                 int speed);

#endif
