/* GTK 4.8 tells a screen reader only the type of a list's row, a drop-down's button or a scrolled area. */

#pragma once

/* From now on each of those is named after the text that it shows, for as long as it has the focus. */
void tz_spoken_names_enable (void);
