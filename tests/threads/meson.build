thread_order = static_library('thread-order', 'thread-order.c', dependencies: gio_dep)

# Every program gets it, as the tests also start the real ones.
if get_option('b_sanitize') == 'thread'
  wrapped = []
  foreach line : import('fs').read('thread-order.c').split('\n')
    if line.startswith('WRAP (')
      wrapped += '-Wl,--wrap=' + line.split(',')[1].strip()
    endif
  endforeach

  glib_dep = declare_dependency(link_with: thread_order, link_args: wrapped, dependencies: glib_dep)
endif
