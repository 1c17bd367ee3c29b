// Times each row with each contender in turn, several rounds over, and prints the best times and their
// ratios.
#include "rows.hpp"

#include <benchmark/benchmark.h>

#include <cstdio>
#include <map>

namespace bench {
namespace {

// A busy neighbour can slow the machine for seconds on end, so each row comes round in several passes.
constexpr size_t passes = 4;
constexpr int rounds = 3;

enum Contender { ours, portable, peer, plain, reading, contender_count };
constexpr const char* contender_names[] = {"hitmask", "portable", "pygame", "plain", "reading"};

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
        }
        const Batch* batches[] = {&contest_.ours, &contest_.ours, &contest_.pygame, &contest_.plain,
                                  &contest_.reading};
        const Batch& batch = *batches[contender];
        const size_t count = contender == plain ? contest_.plain_queries : contest_.queries;
        const uint64_t expected = contest_.ours(count);
        hm_allow_vector_code(contender != portable);
        uint64_t answer = 0;
        while (state.KeepRunning()) {
            answer = batch ? batch(count) : 0;
        }
        hm_allow_vector_code(true);
        state.counters["queries"] = batch ? static_cast<double>(count) : 0;
        if (contender != reading && answer != expected) {
            std::printf("%s gives other answers than Hitmask\n", run_name(row, contender).c_str());
            agree_ = false;
        }
    }
    bool agree() const { return agree_; }

private:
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
    const auto ratio = [&](int slower, int faster) {
        return times.of(row, faster) > 0 ? times.of(row, slower) / times.of(row, faster) : 0;
    };
    const bool against_reading = times.of(row, reading) > 0;
    const double reached = ratio(against_reading ? reading : peer, ours);
    std::string target = against_reading ? figure("%.2gx the time of reading", 1 / row.target) +
                                               figure("; takes %.2fx", 1 / reached)
                                         : figure("%gx", row.target);
    target += reached > 0 && reached < row.target ? ", missed" : "";
    std::printf("| %-34s | %9s | %9s | %6s | %8s | %10s | %s |\n", row.name.c_str(),
                duration(times.of(row, ours)).c_str(), duration(times.of(row, peer)).c_str(),
                figure("%.1fx", ratio(peer, ours)).c_str(), figure("%.1fx", ratio(peer, portable)).c_str(),
                duration(times.of(row, plain)).c_str(), target.c_str());
}

int run_all() {
    const std::unique_ptr<Pygame> pygame = Pygame::load();
    std::printf("Hitmask %s with %s kernels; %s.\n\n", hm_version(), hm_kernel_name(),
                pygame ? ("pygame " + pygame->version).c_str()
                       : "pygame was not found, so its columns stay empty");
    std::fflush(stdout);
    std::vector<Row> rows;
    add_pair_rows(rows, pygame.get());
    add_map_rows(rows, pygame.get());
    add_image_rows(rows, pygame.get());

    Timer timer;
    for (size_t index = 0; index < passes * rows.size(); ++index) {
        const Row& row = rows[index % rows.size()];
        for (int run = 0; run < rounds * contender_count; ++run) {
            const int contender = run % contender_count;
            const bool wanted =
                contender == peer ? pygame != nullptr : contender != plain || run < contender_count;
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

    std::puts("| Query | Hitmask | pygame | Ratio | Portable | Plain loop | Target "
              "|\n|---|--:|--:|--:|--:|--:|---|");
    for (const Row& row : rows) {
        if (times.of(row, ours) > 0) {
            print_row(row, times);
        }
    }
    return timer.agree() ? 0 : 1;
}

} // namespace
} // namespace bench

int main(int argument_count, char** arguments) try {
    benchmark::Initialize(&argument_count, arguments);
    return benchmark::ReportUnrecognizedArguments(argument_count, arguments) ? 2 : bench::run_all();
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
