/* The queueing system that a model describes, with no places on paper yet. */

#pragma once

#include "lang/tz-flow.h"

typedef enum
{
  TZ_STATION_SOURCE,
  TZ_STATION_QUEUE,
  TZ_STATION_SERVER,
  TZ_STATION_DELAY,
  TZ_STATION_CHOICE,
  /* SPLIT, ASSEMBLE and their kin. */
  TZ_STATION_FAMILY,
  TZ_STATION_EXIT,
  TZ_STATION_REFUSAL,
  /* The text does not tell where the way leads, or there are too many ways to show. */
  TZ_STATION_UNKNOWN,
} TzStationKind;

/* An entity is one station, however many blocks use it. Its texts are in the user's language. */
typedef struct
{
  TzStationKind kind;
  /* The first block that it stands for. */
  guint block;
  char *title;
  /* A line for each fact. */
  GString *details;

  TzClass entity_class;
  /* As tz_identify_entity() gives it, so NULL if the run picks the entity. */
  char *entity;
  /* Of TzWay. */
  GArray *ways;
} TzStation;

typedef struct
{
  /* An index into the stations. */
  guint to;
  /* May be NULL. */
  char *caption;
} TzWay;

typedef struct
{
  /* Of TzStation. */
  GPtrArray *stations;
  gboolean has_picked_entities;
  gboolean has_unknown_ways;
  gboolean leaves_out_control;
} TzScheme;

TzScheme *tz_scheme_new (const TzFlow *flow, TzDialect dialect);
void tz_scheme_free (TzScheme *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzScheme, tz_scheme_free)
