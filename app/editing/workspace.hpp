#pragma once

#include "editing/document/document.hpp"
#include "editing/options.hpp"
#include "model/characters/frame_shapes.hpp"

#include <set>

namespace hitmask::app {

/// Pixels that were moved or pasted, and can move on without harming what lies under them.
struct FloatingPixels {
    Stencil pixels;
    FrameRecords beneath;
    /// The sheet's frames with the pixels set down. They float only as long as it has exactly these.
    FrameRecords result;
};

/// A rectangle of the sheet's image, to which painting and mask commands are confined.
struct Marquee {
    QRect rect;
    std::optional<FloatingPixels> floating = {};
};

/// What the stage shows.
enum class StageView { Sheet, Frame, Map };

/// Whose recipe the controls show and change.
enum class RecipeScope { Project, Sheets, Frames };

/// Where the user is in the document, and with which options. None of it is saved in the project or undone.
/// It always refers to things that exist.
class Workspace : public QObject, private Document::Follower {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    /// Null when the project has no sheets.
    const Sheet* sheet() const { return m_document.snapshot().sheet(m_sheet); }
    const Layer& layer() const;
    /// Unset when the sheet has no frames.
    std::optional<int> frame() const;
    /// In the order in which they were selected, with the current one among them.
    const std::vector<int>& selectedFrames() const { return m_selected; }
    bool isSelected(int frame) const {
        return std::cmp_less(frame, m_isSelected.size()) && m_isSelected[frame];
    }
    const std::optional<Marquee>& marquee() const { return m_marquee; }
    /// In the project's order, with the current one among them.
    const std::vector<SheetId>& selectedSheets() const { return m_selectedSheets; }
    /// The name of the current sheet's animation whose frames are selected, if they were selected as one.
    const QString& animation() const { return m_animation; }
    /// The run of frames that the current one is seen in, and where in it that is. There is a current frame.
    Animation timeline() const;
    int step() const;
    /// Those that `selectSteps` took, or after any other selection those of the selected frames.
    std::set<int> selectedSteps() const;
    /// Of the current frame and layer, while the Shape tool is in hand.
    std::optional<FrameShape> selectedShape() const;
    RecipeScope recipeScope() const { return m_recipeScope; }

    StageView view() const { return m_view; }
    bool showsFrame() const { return m_view == StageView::Frame && frame(); }
    /// The map of the Map view. Null stands for the scratch map.
    const TileMap* map() const { return m_map ? m_document.snapshot().map(*m_map) : nullptr; }
    /// Whether the Map view tries the two sprites on its map, as it always does on the scratch map.
    bool showsSpritesOnMap() const { return m_showsSpritesOnMap || map() == nullptr; }
    /// Whether one of the project's maps fills the stage, to be painted and played.
    bool showsLevel() const { return m_view == StageView::Map && !showsSpritesOnMap(); }
    /// Whether the map was chosen later than any sheet or frame.
    bool isOnMap() const { return m_isOnMap && map() != nullptr; }
    /// Where the current frame lies in the sheet's image.
    QPoint frameCorner() const { return sheet()->frameRect(m_frame).topLeft(); }
    /// What can be painted, in the coordinates of the sheet's image, and the frames there.
    QRect stageRect() const;
    std::vector<int> framesOnStage(const QRect& area) const;
    std::optional<int> frameOnStage(QPoint pixel) const;

    const ToolOptions& toolOptions() const { return m_toolOptions; }
    const ViewOptions& viewOptions() const { return m_viewOptions; }

    /// The sheet has the frames selected that it had when it was left. It takes the stage from a level.
    void setSheet(SheetId sheet) { selectSheets({sheet}, sheet); }
    void selectSheets(const std::vector<SheetId>& sheets, SheetId current);
    /// Of the current sheet.
    void selectAnimation(const QString& name);
    /// Goes to the Map view.
    void selectMap(std::optional<MapId> map);
    void setShowsSpritesOnMap(bool shows);
    /// Selects frames of any sheet, and stays on the level.
    void selectTiles(SheetId sheet, const std::vector<int>& frames);
    void setView(StageView view);
    void setLayer(LayerId layer);
    /// Makes the frame current, and selects it alone unless it is selected already.
    void setFrame(int frame);
    /// The same for the frame of a step. `animation` names the timeline, and is empty for all the frames.
    void goToStep(const QString& animation, int step);
    /// Selects the frames of these steps of the timeline. The last becomes current.
    void selectSteps(const std::vector<int>& steps);
    /// By its name, which holds from frame to frame. An empty one selects none.
    void selectShape(const QString& name);
    /// The last one becomes current. Nothing happens for none.
    void selectFrames(const std::vector<int>& frames);
    void setMarquee(std::optional<Marquee> marquee);
    /// Leaves the current frame, and stays where it is. On a level, that is then what is selected.
    void deselect();
    void setRecipeScope(RecipeScope scope);
    void setToolOptions(const ToolOptions& options);
    void setViewOptions(const ViewOptions& options);

    template <typename Value>
    void set(Value ToolOptions::*option, Value value) {
        ToolOptions options = m_toolOptions;
        options.*option = value;
        setToolOptions(options);
    }

    template <typename Value>
    void set(Value ViewOptions::*option, Value value) {
        ViewOptions options = m_viewOptions;
        options.*option = value;
        setViewOptions(options);
    }

signals:
    /// Another sheet is current, or the current one has other art.
    void sheetChanged();
    /// The user went to a frame.
    void frameChosen();
    /// The selection was made anew, and did not just move along with the current frame.
    void selectionChosen();
    /// Anything here has changed.
    void changed();

private:
    /// Where the user was in a sheet. The numbers hold for that art alone.
    struct Place {
        std::weak_ptr<const Art> art;
        int frame = 0;
        std::vector<int> selected;
    };

    void catchUp(Document::Cause cause) override;
    void announce() override;
    /// Leaves it to `announce` to say so.
    void enterSheet(const Sheet* sheet);
    void takeFrame(int frame, bool isOtherStep);
    /// Each of these three does what the one before it does, and more.
    void storeSelection(const std::vector<int>& frames);
    void selectOnly(const std::vector<int>& frames);
    void takeSelection(const std::vector<int>& frames, int current);

    const Document& m_document;
    SheetId m_sheet = {};
    /// Null until the workspace has entered the current sheet.
    SharedArt m_art;
    bool m_hasEnteredSheet = false;
    LayerId m_layer = {};
    int m_frame = 0;
    std::vector<int> m_selected;
    std::vector<bool> m_isSelected;
    std::optional<Marquee> m_marquee;
    std::vector<SheetId> m_selectedSheets;
    QString m_animation;
    /// What `goToStep` last said. Either holds only while it agrees with the current frame.
    std::optional<QString> m_timeline;
    int m_step = 0;
    /// Empty once the selection has changed in another way.
    std::set<int> m_selectedSteps;
    QString m_shape;
    std::map<SheetId, Place> m_places;
    RecipeScope m_recipeScope = RecipeScope::Sheets;
    StageView m_view = StageView::Sheet;
    std::optional<MapId> m_map;
    bool m_isOnMap = false;
    bool m_showsSpritesOnMap = false;
    ToolOptions m_toolOptions;
    ViewOptions m_viewOptions;
};

} // namespace hitmask::app
