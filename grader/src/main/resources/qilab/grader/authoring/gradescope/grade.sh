#!/usr/bin/env bash
# grade.sh PATH [FORMAT]
# qilab, its compiler and its worker must fit in Gradescope's 768 MB together.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export LC_ALL=C.UTF-8 QILAB_CACHE="$here/cache"
exec java -Xmx160m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xlog:disable \
    -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 -jar "$here/qilab.jar" \
    grade --course "$here/course" --lang @language@ --format "${2:-gradescope}" -- @id@ "$1"
