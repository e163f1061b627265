/* Shortcuts are named by Latin letters, which GTK looks for among the user's layouts. A user may have only
 * Cyrillic ones. */

#pragma once

/* In every window from now on, Ctrl with a Cyrillic letter does what it does with the Latin one on that key.
 */
void tz_cyrillic_keys_enable (void);
