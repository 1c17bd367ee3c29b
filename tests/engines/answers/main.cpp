// Writes a random mask file, höhle.hitmask, into the current folder, and answers.jsonl: a line for each of
// many questions about it, with the library's answer. Every package and platform must give the same.
#include "questions.hpp"

#include <cstdio>
#include <filesystem>
#include <fstream>

namespace {

std::ofstream create(const std::filesystem::path& path) {
    std::ofstream stream;
    stream.exceptions(std::ios::failbit | std::ios::badbit);
    stream.open(path, std::ios::binary);
    return stream;
}

} // namespace

int main() try {
    using namespace hitmask;
    test::Dice dice(15);
    const std::vector<uint8_t> bytes = test::random_file(dice);
    create(u8"höhle.hitmask").write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));

    // On Windows, a name like this one takes another way to the disk.
    const File file = File::open("höhle.hitmask").value();
    std::ofstream answers = create("answers.jsonl");
    for (const auto& lines : {test::describe(file), test::ask_questions(file, dice)}) {
        for (const test::Json& line : lines) {
            answers << line.text() << '\n';
        }
    }
    answers.close();
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
