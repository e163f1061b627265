/* The library's 24 distributions. Where GPSS World's algorithm is known, they draw the same numbers. */

#pragma once

#include "engine/parts/tz-random.h"
#include "lang/tz-catalogue.h"

/* `arguments` are those after the stream, and must be accepted. A heavy tail can overflow to an infinity. */
typedef double (*TzSampler) (TzStream *stream, const double *arguments);

/* NULL for a procedure that is not a distribution. */
TzSampler tz_distribution_get_sampler (TzProcedure procedure);

/* What a draw costs, in the steps of tz-costs.h. */
typedef gint64 (*TzEstimator) (const double *arguments);

/* NULL for a distribution that is always quick. */
TzEstimator tz_distribution_get_estimator (TzProcedure procedure);

gboolean tz_distribution_accepts (TzProcedure procedure, const double *arguments);
gboolean tz_distribution_is_discrete (TzProcedure procedure);
