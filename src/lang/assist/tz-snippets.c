#include "lang/assist/tz-snippets.h"

#include <glib/gi18n.h>

const TzSnippet tz_snippets[] = {
  { "server", N_ ("One server with a queue"),
    "        GENERATE  ${1:18,6}\n"
    "        QUEUE     ${2:Line}\n"
    "        SEIZE     ${3:Server}\n"
    "        DEPART    $2\n"
    "        ADVANCE   ${4:16,4}\n"
    "        RELEASE   $3\n"
    "        TERMINATE\n$0" },
  { "channels", N_ ("Several servers with one queue"),
    "${1:Servers} STORAGE   ${2:3}\n"
    "        GENERATE  ${3:5,2}\n"
    "        QUEUE     ${4:Line}\n"
    "        ENTER     $1\n"
    "        DEPART    $4\n"
    "        ADVANCE   ${5:12,4}\n"
    "        LEAVE     $1\n"
    "        TERMINATE\n$0" },
  { "limited", N_ ("A queue of limited length"),
    "        GENERATE  ${1:10,5}\n"
    "        TEST L    Q$DOLLAR${2:Line},${3:4},${4:Lost}\n"
    "        QUEUE     $2\n"
    "        SEIZE     ${5:Server}\n"
    "        DEPART    $2\n"
    "        ADVANCE   ${6:12,4}\n"
    "        RELEASE   $5\n"
    "        TERMINATE\n"
    "$4    TERMINATE\n$0" },
  { "refusal", N_ ("Refusal when the server is busy"),
    "        GENERATE  ${1:10,5}\n"
    "        GATE NU   ${2:Server},${3:Lost}\n"
    "        SEIZE     $2\n"
    "        ADVANCE   ${4:8,4}\n"
    "        RELEASE   $2\n"
    "        TERMINATE\n"
    "$3    TERMINATE\n$0" },
  { "breakdown", N_ ("Breakdowns of a server"),
    "        GENERATE  ,,,1\n"
    "${1:Works}   ADVANCE   ${2:200,50}\n"
    "        FUNAVAIL  ${3:Server}\n"
    "        ADVANCE   ${4:15,5}\n"
    "        FAVAIL    $3\n"
    "        TRANSFER  ,$1\n$0" },
  { "discrete", N_ ("A discrete distribution"),
    "${1:Kind}    FUNCTION  RN1,D3\n"
    "${2:0.2},${3:1}/${4:0.7},${5:2}/1,${6:3}\n$0" },
  { "histogram", N_ ("A histogram of the waits in a queue"),
    "${1:Waits}   QTABLE    ${2:Line},${3:0},${4:5},${5:20}\n$0" },
  { "timer", N_ ("A timer that ends the run"),
    "        GENERATE  ${1:480}\n"
    "        TERMINATE 1\n"
    "        START     1\n$0" },
  { NULL },
};
