/* The encodings that the window offers by name. */

#pragma once

#define TZ_ENCODINGS                                                                                         \
  ((const char *const[]){ "UTF-8", "CP1251", "CP866", "KOI8-U", "CP1250", "CP1252", "UTF-16LE", "UTF-16BE",  \
                          NULL })
