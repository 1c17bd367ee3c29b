# shellcheck shell=bash
# Shared by the checks of the core's packages and platforms. It leaves the caller in `scratch`, an empty folder
# outside the checkout.

# shellcheck source=resources/scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../resources/scripts/setup.sh"

scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT
cd "$scratch" || exit

# Fills the folder `answers` with a random mask file, and what the ordinary build of the core says about it.
write_answers() {
    install_build_packages
    configure -DHITMASK_BUILD_TESTS=ON
    quietly build_targets core_answers
    mkdir answers
    (cd answers && "$build/bin/core_answers")
}

# expect_answers COMMAND...: another build of core_answers must write the very same.
expect_answers() {
    local folder
    folder=$(mktemp -d -p "$scratch")
    (cd "$folder" && "$@")
    diff --brief "$scratch/answers" "$folder"
    echo "$(wc -l <"$folder/answers.jsonl") answers are the core's"
}

# quietly COMMAND...: shows what it prints only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        return 1
    }
}

# manual_code PAGE LANGUAGE: prints the page's blocks of code.
manual_code() {
    sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$root/resources/docs/$1"
}
