// Times each row with each contender in turn, several rounds over, and prints the best times and their
// ratios.
#include "pairs.hpp"
#include "rows.hpp"

#include <benchmark/benchmark.h>

#include <cstdio>
#include <map>

namespace bench {
namespace {

// A busy neighbour can slow the machine for seconds on end, so each row comes round in several passes.
constexpr size_t passes = 4;
constexpr int rounds = 3;

enum Contender { fastest, simd128, portable, rival, plain, contender_count };
/// Two of them are also the names of kernels.
constexpr const char* contender_names[] = {"hitmask", "simd128", "portable", "rival", "plain"};

std::string run_name(const Row& row, int contender) {
    return row.name + "/" + contender_names[contender];
}

/// Keeps the contest of the row that is being timed; the rows' runs follow one another.
class Timer {
public:
    void time(benchmark::State& state, const Row& row, int contender) {
        if (row_ != &row) {
            contest_ = row.prepare();
            row_ = &row;
            answers_ = {{contest_.queries, contest_.ours(contest_.queries)}};
        }
        const Batch& batch = contender == rival   ? contest_.rival
                             : contender == plain ? contest_.plain
                                                  : contest_.ours;
        const size_t count = contender == plain ? contest_.plain_queries : contest_.queries;
        const bool runs = batch && (hm_use_kernel(contender_names[contender]) || contender != simd128);
        uint64_t answer = 0;
        while (state.KeepRunning()) {
            answer = runs ? batch(count) : 0;
        }
        hm_allow_vector_code(true);
        state.counters["queries"] = runs ? static_cast<double>(count) : 0;
        if (runs && (contender != rival || contest_.rival_agrees) && answer != expected(count)) {
            std::printf("%s gives other answers than Hitmask\n", run_name(row, contender).c_str());
            agree_ = false;
        }
    }
    bool agree() const { return agree_; }

private:
    uint64_t expected(size_t count) {
        return answers_.contains(count) ? answers_[count] : answers_[count] = contest_.ours(count);
    }

    std::map<size_t, uint64_t> answers_; ///< By the number of queries.
    const Row* row_ = nullptr;
    Contest contest_{};
    bool agree_ = true;
};

class BestTimes : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (const double queries = run.counters.at("queries"); queries > 0) {
                const double time = run.GetAdjustedCPUTime() / queries;
                double& best = best_.try_emplace(run.run_name.function_name, time).first->second;
                best = std::min(best, time);
            }
        }
    }
    /// In nanoseconds a query; 0 if it did not run.
    double of(const Row& row, int contender) const {
        const auto found = best_.find(run_name(row, contender));
        return found == best_.end() ? 0 : found->second;
    }

private:
    std::map<std::string, double> best_;
};

std::string figure(const char* format, double value) {
    char text[64];
    std::snprintf(text, sizeof text, format, value);
    return value > 0 ? text : "";
}

std::string duration(double nanoseconds) {
    return nanoseconds >= 1e5 ? figure("%.2f ms", nanoseconds / 1e6)
                              : figure(nanoseconds < 100 ? "%.1f ns" : "%.0f ns", nanoseconds);
}

void print_row(const Row& row, const BestTimes& times) {
    const auto ratio = [&](int kernel) {
        return figure("%.1fx", times.of(row, kernel) > 0 ? times.of(row, rival) / times.of(row, kernel) : 0);
    };
    std::printf("| %-38s | %9s | %-10s | %9s | %6s | %6s | %6s | %9s |\n", row.name.c_str(),
                duration(times.of(row, fastest)).c_str(), row.rival.c_str(),
                duration(times.of(row, rival)).c_str(), ratio(fastest).c_str(), ratio(simd128).c_str(),
                ratio(portable).c_str(), duration(times.of(row, plain)).c_str());
}

/// With files, only the rows that take an atlas, for each of them.
std::vector<Row> all_rows(std::span<char*> files, const Pygame* pygame) {
    std::vector<Row> rows;
    const auto add_atlas = [&](const Atlas& atlas) {
        add_atlas_rows(rows, atlas, pygame);
        add_pose_rows(rows, atlas, pygame);
        add_frame_row(rows, atlas, pygame);
    };
    for (const char* path : files) {
        add_atlas(atlas_from_file(path, pygame));
    }
    if (files.empty()) {
        add_atlas(drawn_atlas(pygame));
        add_equal_size_rows(rows, pygame);
        add_crowd_rows(rows, pygame);
        add_map_rows(rows, pygame);
        add_move_rows(rows);
        add_image_rows(rows, pygame);
        add_worst_case_rows(rows);
    }
    return rows;
}

int run_all(std::span<char*> files) {
    const std::unique_ptr<Pygame> pygame = Pygame::load();
    std::printf("Hitmask %s with %s kernels; %s.\n\n", hm_version(), hm_kernel_name(),
                pygame ? ("pygame " + pygame->version).c_str()
                       : "pygame was not found, so its columns stay empty");
    std::fflush(stdout);
    const std::vector<Row> rows = all_rows(files, pygame.get());

    Timer timer;
    for (size_t index = 0; index < passes * rows.size(); ++index) {
        const Row& row = rows[index % rows.size()];
        for (int run = 0; run < rounds * contender_count; ++run) {
            const int contender = run % contender_count;
            const bool wanted = contender == rival   ? pygame || row.rival != "pygame"
                                : contender == plain ? run < contender_count
                                                     : contender == fastest || row.each_kernel;
            if (wanted) {
                const auto time = [&, contender](benchmark::State& state) {
                    timer.time(state, row, contender);
                };
                benchmark::RegisterBenchmark(run_name(row, contender).c_str(), time)->Iterations(1);
            }
        }
    }
    BestTimes times;
    benchmark::RunSpecifiedBenchmarks(&times);

    std::puts("| Query | Hitmask | Rival | Its time | Ratio | 128-bit | Portable | Plain loop |\n"
              "|---|--:|---|--:|--:|--:|--:|--:|");
    for (const Row& row : rows) {
        if (times.of(row, fastest) > 0) {
            print_row(row, times);
        }
    }
    return timer.agree() ? 0 : 1;
}

} // namespace
} // namespace bench

int main(int argument_count, char** arguments) try {
    benchmark::Initialize(&argument_count, arguments);
    return bench::run_all({arguments + 1, arguments + argument_count});
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
