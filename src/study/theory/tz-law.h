/* The distribution of a random value, and what arithmetic makes of it. */

#pragma once

#include "lang/tz-constants.h"

/* The comments give the standard value of each. */
typedef enum
{
  /* At most the moments are known. */
  TZ_LAW_OTHER,
  TZ_LAW_UNIFORM,    /* from 0 to 1 */
  TZ_LAW_TRIANGULAR, /* from 0 to 1, with the shape as its mode */
  TZ_LAW_GAMMA,      /* of scale 1; exponential if the shape is 1, and Erlang's if it is whole */
  TZ_LAW_WEIBULL,    /* of scale 1 */
  TZ_LAW_NORMAL,     /* of mean 0 and deviation 1 */
  TZ_LAW_LOGNORMAL,  /* whose logarithm has mean 0, and the shape as its deviation */

  /* These take whole values. */
  TZ_LAW_DISCRETE_UNIFORM, /* from 0, with the shape as the number of values */
  TZ_LAW_POISSON,          /* with the shape as its mean */
  TZ_LAW_GEOMETRIC,        /* failures before a success, with the shape as its chance */
} TzLawFamily;

/* A constant is (TzLaw){ value }. */
typedef struct
{
  /* Either may be TZ_UNKNOWN. */
  double mean;
  double variance;

  /* The value is the shift plus the scale, which is above 0, times the family's standard value. */
  TzLawFamily family;
  double shape;
  double shift;
  double scale;
} TzLaw;

#define TZ_UNKNOWN_LAW ((TzLaw){ TZ_UNKNOWN, TZ_UNKNOWN })

/* Of one of the library's distributions. `arguments` are those after the stream. */
TzLaw tz_law_of_procedure (TzProcedure procedure, const double *arguments);
/* The ends may come in either order. */
TzLaw tz_law_uniform (double first, double second);

/* Of two independent values. */
TzLaw tz_law_add (TzLaw left, TzLaw right);
TzLaw tz_law_multiply (TzLaw left, TzLaw right);

/* With no shift. */
gboolean tz_law_is_exponential (TzLaw self);
gboolean tz_law_is_discrete (TzLaw self);

/* The probability that the standard value is at most `bound`. The family must be known. */
double tz_law_get_standard_share (TzLaw self, double bound);

/* "Erlang distribution of order 4", in the user's language. The family must be known. */
char *tz_law_get_name (TzLaw self);
