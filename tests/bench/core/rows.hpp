// A row of the benchmark: one job, done by Hitmask, by a rival and by a plain loop over pixels.
#pragma once

#include "pygame.hpp"

#include <functional>

namespace bench {

/// Answers the first `count` queries, and sums the answers up in a way that all three can agree on.
using Batch = std::function<uint64_t(size_t count)>;

struct Contest {
    size_t queries;
    size_t plain_queries; ///< Fewer, as the plain loop is slow.
    Batch ours;
    Batch rival;
    Batch plain = {};
    bool rival_agrees = true; ///< False where it does a job that is only alike.
};

struct Row {
    std::string name;
    std::function<Contest()> prepare;
    std::string rival = "pygame";
    bool each_kernel = true; ///< False where the rival is Hitmask itself, with its fastest kernels.
};

/// Makes a batch from answer(index).
template <class Answer>
Batch each_query(Answer answer) {
    return [answer](size_t count) {
        uint64_t sum = 0;
        for (size_t index = 0; index < count; ++index) {
            sum += static_cast<uint64_t>(answer(index)) * (index + 1);
        }
        return sum;
    };
}

struct Atlas;

// `pygame` may be null; its batches are then never run.
void add_atlas_rows(std::vector<Row>& rows, const Atlas& atlas, const Pygame* pygame);
void add_pose_rows(std::vector<Row>& rows, const Atlas& atlas, const Pygame* pygame);
void add_frame_row(std::vector<Row>& rows, const Atlas& atlas, const Pygame* pygame);
void add_equal_size_rows(std::vector<Row>& rows, const Pygame* pygame);
void add_crowd_rows(std::vector<Row>& rows, const Pygame* pygame);
void add_map_rows(std::vector<Row>& rows, const Pygame* pygame);
void add_move_rows(std::vector<Row>& rows);
void add_image_rows(std::vector<Row>& rows, const Pygame* pygame);
void add_worst_case_rows(std::vector<Row>& rows);

} // namespace bench
