#!/bin/sh
# sh run.sh         runs your program     執行你的程式
# sh run.sh test    runs the examples     執行範例測試
set -e
cd "$(dirname "$0")"
bin=${JAVA_HOME:+$JAVA_HOME/bin/}
# The highest level of Java that both the course and this JDK have.
levels='@levels@'
release=
for level in $levels; do
    if "${bin}javac" --release "$level" -version >/dev/null 2>&1; then
        release=$level
        break
    fi
done
if [ -z "$release" ]; then
    echo 'Install a JDK, version @java@ or later, such as Temurin from https://adoptium.net.' >&2
    echo '請安裝 @java@ 版以上的 JDK，例如 https://adoptium.net 的 Temurin。' >&2
    exit 3
fi

# The files are UTF-8, whatever this computer's own encoding is.
compile() {
    find "$@" -name '*.java' -exec "${bin}javac" -encoding UTF-8 --release "$release" -g -cp 'lib/*' -d build/classes {} +
}
start() {
    "${bin}java" -Dfile.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
        -cp 'build/classes:resources:@tests@:lib/*' "$@"
}

rm -rf build/classes
if [ "${1:-}" != test ]; then
    compile src
    start '@class@' "$@"
elif [ -d @tests@ ]; then
    compile src @tests@
    start -ea @runner@ build/classes
else
    echo 'This exercise has no examples. 這個練習沒有範例測試。' >&2
    exit 2
fi
