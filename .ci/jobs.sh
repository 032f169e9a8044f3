# shellcheck shell=bash
# The main jobs, as a user does them. A script that sources this defines `qilab`, and calls them in a new folder.
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
reference=$source/solutions/banqi-shuffle/reference/Banqi.java
failures=0

# Runs a command, keeps what it printed in the file `output`, and demands an exit status and some patterns in it.
# Usage: expect STATUS PATTERN... -- COMMAND...
expect() {
    local wanted=$1 patterns=() status=0 pattern
    shift
    while [[ $1 != -- ]]; do
        patterns+=("$1")
        shift
    done
    shift
    "$@" </dev/null >output.new 2>&1 || status=$?
    mv output.new output
    for pattern in "${patterns[@]}"; do
        grep --quiet --text --extended-regexp -- "$pattern" output || status="$status, without /$pattern/"
    done
    if [[ $status == "$wanted" ]]; then
        echo "ok      $*"
    else
        echo "FAILED  $* (exit status $status)"
        head --lines=40 output
        failures=$((failures + 1))
    fi
}

# Runs the named jobs, or else those in $jobs, and fails if any did.
run_jobs() {
    local job
    (($# > 0)) || set -- "${jobs[@]:?}"
    for job; do
        "job_$job"
    done
    echo "$failures failed"
    ((failures == 0))
}

job_grade() {
    mkdir -p '王 小明' wrong endless spins
    iconv --from-code=UTF-8 --to-code=CP950 "$reference" | sed 's/$/\r/' >'王 小明/Banqi.java'
    sed 's/< 200/< 20/' "$reference" >wrong/Banqi.java
    sed 's/System.out.println("┌/while (pieces.length > 0) {} &/' "$reference" >endless/Banqi.java
    # Each call doubles the type that javac has to infer.
    echo "class Banqi { interface Pair<A, B> {} static <T> Pair<T, T> f(T t) { return null; } Object o =" \
        "$(printf 'f(%.0s' {1..40})1$(printf ')%.0s' {1..40}); }" >spins/Banqi.java
    expect 0 '100/100' '通過' -- qilab grade banqi-shuffle '王 小明' --lang zh-TW
    expect 1 '"score" ?: ?80,' -- qilab grade banqi-shuffle wrong --format json
    expect 1 '"status" ?: ?"graded"' 'CPU time' -- qilab grade banqi-shuffle endless --format json --lang en
    expect 1 'Compiling was stopped at the limit' -- qilab grade banqi-shuffle spins --lang en
}

job_batch() {
    local folder=作業/王小明_70412_assignsubmission_file
    mkdir -p "$folder" "${folder/王小明_70412/許功蓋_70413}" "${folder/王小明_70412/Amy Lin_70414}"
    cp "$reference" "$folder"
    sed 's/held/kept/g; s/< 200/< 20/' "$reference" >"${folder/王小明_70412/許功蓋_70413}/Banqi.java"
    cp "$source"/solutions/banqi-shuffle/right/char-canvas/Banqi.java "${folder/王小明_70412/Amy Lin_70414}"
    expect 0 -- qilab batch banqi-shuffle 作業 --out 成績
    expect 0 '王小明.*,100,' '許功蓋.*,80,' 'Amy Lin.*,100,' -- cat 成績/grades.csv
    expect 0 '王小明' '許功蓋' -- sed --quiet 2p 成績/similarity.csv
}

# Ordinary JUnit tests that use files.
job_import() {
    cp -R "$source/grader/src/test/resources/qilab/grader/importer/score-file" .
    expect 0 -- qilab import score-file/project --id score-file --course 課程
    expect 0 -- qilab grade score-file score-file/answers/file-reader --course 課程
    expect 1 '"status" ?: ?"graded"' 'replacesOldContents' -- \
        qilab grade score-file score-file/answers/appends --course 課程 --format json
}

# A student's own tests, and style.
job_own_tests() {
    cp -R "$source/docs/sample-course" .
    mkdir fines
    cp sample-course/solutions/library-fines/{reference,model-tests}/*.java fines
    expect 0 '30/30' '10/10' -- qilab grade library-fines fines --course sample-course
    cp sample-course/exercises/library-fines/skeleton/FinesTest.java fines
    sed --in-place 's/^public class Fines {/& static int Bad_Name;/' fines/Fines.java
    expect 1 'Bad_Name' ' [12]?[0-9]/30' -- qilab grade library-fines fines --course sample-course
}

# Starts a classroom in the background, and sets $url. The script defines `stop_server`.
start_server() {
    qilab serve --classroom --port 0 --lang en --data "$1" </dev/null >server.log 2>&1 &
    server=$! url=''
    while [[ -z $url ]] && kill -0 "$server"; do
        sleep 1
        url=$(grep --only-matching --max-count=1 --text 'http://127.0.0.1:[0-9]*' server.log || true)
    done
    expect 0 '"ok"' -- curl --silent "$url/health"
}

# A hand-in, a trace, and a backup of the running site. $elsewhere is the folder that it goes to and is restored in.
job_classroom() {
    cp "$reference" .
    printf '學號,姓名\r\ns1,許功蓋\r\n' | iconv --from-code=UTF-8 --to-code=CP950 >名單.csv
    start_server 資料
    expect 0 -- qilab roster import 名單.csv --data 資料
    QILAB_TOKEN=$(qilab token s1 --data 資料 </dev/null 2>/dev/null | tr -d '\r')
    export QILAB_TOKEN
    local api=(curl --silent --oauth2-bearer "$QILAB_TOKEN")
    expect 0 '100/100' -- qilab submit banqi-shuffle Banqi.java --server "$url" --wait
    echo "{\"files\": [{\"path\": \"Banqi.java\", \"base64\": \"$(base64 --wrap=0 Banqi.java)\"}]}" >request.json
    expect 0 '"method":"swap"' -- "${api[@]}" --json @request.json "$url/api/exercises/banqi-shuffle/trace"
    expect 0 -- qilab backup "${elsewhere:?}/備份 1.db" --data 資料
    stop_server
    expect 0 -- qilab restore "$elsewhere/備份 1.db" --data "$elsewhere/還原"
    expect 0 's1,許功蓋.*100' -- qilab gradebook --data "$elsewhere/還原"
}
