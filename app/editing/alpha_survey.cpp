#include "editing/alpha_survey.hpp"

#include "model/snapshot/recipe_input.hpp"

namespace hitmask::app {

AlphaLevels AlphaSurvey::count(const std::vector<Part>& parts, const Recipe& input,
                               const Progress& progress) {
    AlphaLevels levels;
    for (const auto& [sheet, frames] : parts) {
        const Result<QImage> image = recipeInput(*sheet, input);
        const int count = frames.empty() ? sheet->frameCount() : static_cast<int>(frames.size());
        for (int each = 0; image && each < count; ++each) {
            progress.stopIfCancelled();
            levels.add(*image, sheet->frameRect(frames.empty() ? each : frames[each]));
        }
    }
    return levels;
}

void AlphaSurvey::follow(const Editor& editor, const Recipe& shown) {
    const Workspace& workspace = editor.workspace;
    const SharedList<Sheet>& sheets = editor.snapshot().sheets;
    const bool isOfFrames = workspace.recipeScope() == RecipeScope::Frames;
    const std::vector<SheetId> chosen =
        isOfFrames ? std::vector{workspace.sheet()->id} : workspace.selectedSheets();
    std::vector<Part> parts;
    std::int64_t pixels = 0;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        if (workspace.recipeScope() == RecipeScope::Project ||
            std::ranges::count(chosen, sheets[index].id) > 0) {
            parts.push_back(
                {sheets.shared(index), isOfFrames ? workspace.selectedFrames() : std::vector<int>()});
            pixels += std::int64_t{sheets[index].art->image.width()} * sheets[index].art->image.height();
        }
    }
    const Recipe input{.maskImage = shown.maskImage, .artLayer = shown.artLayer};
    if (parts == m_parts && input == m_input) {
        return;
    }
    m_parts = std::move(parts);
    m_input = input;
    // About what can be counted between two repaints.
    constexpr std::int64_t quickPixels = std::int64_t{1} << 21;
    if (pixels <= quickPixels) {
        m_job.cancel();
        m_levels = count(m_parts, input, {});
        return;
    }
    m_levels.reset();
    m_job.start([parts = m_parts, input](const Progress& progress) { return count(parts, input, progress); },
                [this](const Result<AlphaLevels>& levels) {
                    m_levels = levels ? *levels : AlphaLevels();
                    emit counted();
                });
}

} // namespace hitmask::app
