#pragma once

#include "editing/editor.hpp"
#include "model/art/alpha_levels.hpp"

namespace hitmask::app {

/// Keeps the alpha levels of the art that the shown recipe applies to. Much art is counted in the background.
class AlphaSurvey : public QObject {
    Q_OBJECT

public:
    /// Looks at what the workspace's scope holds now.
    void follow(const Editor& editor, const Recipe& shown);
    /// Unset while they are being counted.
    const std::optional<AlphaLevels>& levels() const { return m_levels; }

signals:
    void counted();

private:
    struct Part {
        SharedList<Sheet>::Shared sheet;
        /// Empty for all.
        std::vector<int> frames;

        bool operator==(const Part& other) const {
            return sheet->art == other.sheet->art && sheet->maskImages == other.sheet->maskImages &&
                   frames == other.frames;
        }
    };

    static AlphaLevels count(const std::vector<Part>& parts, const Recipe& input, const Progress& progress);

    std::vector<Part> m_parts;
    /// Says only which picture is read.
    Recipe m_input;
    std::optional<AlphaLevels> m_levels;
    Job m_job;
};

} // namespace hitmask::app
