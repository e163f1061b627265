#include "engine/parts/tz-logarithm.h"

#include "engine/parts/tz-hints.h"

#include <float.h>
#include <math.h>

typedef union
{
  double number;
  guint64 bits;
} Bits;

/* The doubles from 2⁻²⁰ to 1 are cut into cells by their leading bits. */
enum
{
  N_OCTAVES = 20,
  CELL_BITS = 7,
  CELL_SHIFT = DBL_MANT_DIG - 1 - CELL_BITS,
  FIRST_CELL = (DBL_MAX_EXP - 1 - N_OCTAVES) << CELL_BITS,
  N_CELLS = N_OCTAVES << CELL_BITS,
  FACTOR_BITS = 10,
};

/* The factor takes the cell's numbers close to 1, and has so few bits that the product can be exact.
 * Its inverse has the logarithm `high + low`. */
typedef struct
{
  double factor;
  double high;
  double low;
} Cell;

static const Cell *
get_cells (void)
{
  static Cell cells[N_CELLS];
  static gsize are_ready;

  if (g_once_init_enter (&are_ready))
    {
      for (int i = 0; i < N_CELLS; i++)
        {
          double middle = 1 + (i % (1 << CELL_BITS) + 0.5) / (1 << CELL_BITS);
          double factor = ldexp (round ((1 << FACTOR_BITS) / middle),
                                 N_OCTAVES - (i >> CELL_BITS) - FACTOR_BITS);
          long double logarithm;

          /* Next to 1 the logarithm is small, and adding two larger ones would lose its digits. */
          cells[i].factor = i < N_CELLS - 1 ? factor : 1;
          logarithm = -logl ((long double) cells[i].factor);
          cells[i].high = (double) logarithm;
          cells[i].low = (double) (logarithm - (long double) cells[i].high);
        }
      g_once_init_leave (&are_ready, TRUE);
    }

  return cells;
}

/* log x = log (1 / factor) + log (1 + r), where r = x × factor − 1. This is all of it but the series from r²
 * on. The large terms are added without error. */
typedef struct
{
  double r;
  double high;
  double low;
} Start;

static inline Start
start (const Cell *cells, double number)
{
  Bits x = { number };
  const Cell *cell = &cells[(x.bits >> CELL_SHIFT) - FIRST_CELL];
  Bits x_high = { .bits = x.bits & (G_MAXUINT64 << FACTOR_BITS) };
  double r_high = x_high.number * cell->factor - 1;
  double r_low = (x.number - x_high.number) * cell->factor;
  double high = cell->high + r_high;

  return (Start){ r_high + r_low, high, ((cell->high - high) + r_high) + (cell->low + r_low) };
}

/* Gives −log x. */
static inline double
finish (Start begun)
{
  double r = begun.r;
  double square = r * r;
  double tail = (-1. / 4 + r * (1. / 5)) + square * ((-1. / 6 + r * (1. / 7)) - square * (1. / 8));

  return -(begun.high + (begun.low + square * ((-1. / 2 + r * (1. / 3)) + square * tail)));
}

double
tz_exponential_of (gint32 millionths)
{
  return finish (start (get_cells (), millionths * 1e-6));
}

/* Short loops are vectorized, and their turns overlap well. */
TZ_ALSO_WIDE static void
log_many (const gint32 *millionths, double *restrict results, gsize n)
{
  const Cell *cells = get_cells ();
  double rs[TZ_MOST_LOGARITHMS];
  double lows[TZ_MOST_LOGARITHMS];

  for (gsize i = 0; i < n; i++)
    results[i] = millionths[i] * 1e-6;

  for (gsize i = 0; i < n; i++)
    {
      Start begun = start (cells, results[i]);

      rs[i] = begun.r;
      results[i] = begun.high;
      lows[i] = begun.low;
    }

  for (gsize i = 0; i < n; i++)
    results[i] = finish ((Start){ rs[i], results[i], lows[i] });
}

void
tz_exponentials_of (const gint32 *millionths, double *results, gsize n)
{
  log_many (millionths, results, n);
}
