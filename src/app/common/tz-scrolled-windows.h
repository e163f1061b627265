/* A scrolled window of GTK 4.8 listens to the desktop's choice of scroll bars for ever. A change of that
 * choice would call into those that have been freed. */

#pragma once

/* From now on each stops listening when it is unrealized. */
void tz_scrolled_windows_mend (void);
