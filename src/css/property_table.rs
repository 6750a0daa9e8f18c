//! What the numbers of each CSS property mean. `npm run properties` writes this from the grammars in @webref/css.

use super::traits::Range::*;
use super::traits::{ALIAS, COLOR, PIXELS, RATIO, SHORTHAND, SIZE_AFTER_SLASH, Traits};

#[rustfmt::skip]
pub(super) const TABLE: [(Traits, &str); 46] = [
    (
        Traits::new(Count, Absent, Absent, SHORTHAND),
        "-webkit-line-clamp line-clamp",
    ),
    (
        Traits::new(Absent, Absent, Absent, COLOR),
        "-webkit-text-fill-color -webkit-text-stroke-color accent-color background-color border-block-end-color \
         border-block-start-color border-bottom-color border-inline-end-color border-inline-start-color \
         border-left-color border-right-color border-top-color box-shadow-color caret-color color column-rule-color \
         fill-color flood-color lighting-color outline-color row-rule-color scrollbar-color stop-color stroke-color \
         text-decoration-color text-emphasis-color",
    ),
    (
        Traits::new(Absent, Positive, Absent, PIXELS | COLOR | SHORTHAND),
        "-webkit-text-stroke border border-block border-block-end border-block-start border-bottom border-inline \
         border-inline-end border-inline-start border-left border-right border-top column-rule outline row-rule rule",
    ),
    (
        Traits::new(Absent, Absent, Absent, ALIAS),
        "align-content align-items align-self animation-direction animation-duration animation-fill-mode \
         animation-iteration-count animation-name animation-play-state animation-timing-function appearance \
         backface-visibility background-clip background-origin box-sizing filter flex-direction flex-wrap \
         justify-content mask-clip mask-composite mask-image mask-origin mask-repeat transform transform-style \
         transition-delay transition-duration transition-property transition-timing-function",
    ),
    (
        Traits::new(Absent, Absent, Absent, SHORTHAND | ALIAS),
        "animation animation-delay flex-flow transition",
    ),
    (
        Traits::new(Unknown, Absent, Absent, 0),
        "aspect-ratio hyphenate-limit-chars hyphenate-limit-lines initial-letter",
    ),
    (
        Traits::new(Absent, Any, Absent, PIXELS | COLOR | SHORTHAND | SIZE_AFTER_SLASH),
        "background",
    ),
    (
        Traits::new(Absent, Any, Absent, PIXELS | SHORTHAND),
        "background-position column-rule-inset column-rule-inset-cap column-rule-inset-end column-rule-inset-junction \
         column-rule-inset-start inset inset-block inset-inline margin margin-block margin-inline \
         overflow-clip-margin overflow-clip-margin-block overflow-clip-margin-inline row-rule-inset \
         row-rule-inset-cap row-rule-inset-end row-rule-inset-junction row-rule-inset-start rule-inset rule-inset-cap \
         rule-inset-end rule-inset-junction rule-inset-start scroll-margin scroll-margin-block scroll-margin-inline \
         timeline-trigger timeline-trigger-range vertical-align",
    ),
    (
        Traits::new(Absent, Any, Absent, PIXELS),
        "background-position-block background-position-inline background-position-x background-position-y \
         baseline-shift bottom box-shadow-offset box-shadow-spread column-rule-inset-cap-end \
         column-rule-inset-cap-start column-rule-inset-junction-end column-rule-inset-junction-start cx cy \
         fill-position float-offset hyphenate-limit-zone initial-letter-wrap inset-block-end inset-block-start \
         inset-inline-end inset-inline-start left letter-spacing line-padding margin-block-end margin-block-start \
         margin-bottom margin-inline-end margin-inline-start margin-left margin-right margin-top object-position \
         offset-anchor offset-distance offset-position outline-offset overflow-clip-margin-block-end \
         overflow-clip-margin-block-start overflow-clip-margin-bottom overflow-clip-margin-inline-end \
         overflow-clip-margin-inline-start overflow-clip-margin-left overflow-clip-margin-right \
         overflow-clip-margin-top right row-rule-inset-cap-end row-rule-inset-cap-start row-rule-inset-junction-end \
         row-rule-inset-junction-start scroll-margin-block-end scroll-margin-block-start scroll-margin-bottom \
         scroll-margin-inline-end scroll-margin-inline-start scroll-margin-left scroll-margin-right scroll-margin-top \
         stroke-dash-corner stroke-dashcorner stroke-position text-decoration-inset text-decoration-thickness \
         text-indent text-underline-offset top translate view-timeline-inset word-spacing x y",
    ),
    (
        Traits::new(Absent, Positive, Absent, PIXELS | ALIAS),
        "background-size border-bottom-left-radius border-bottom-right-radius border-top-left-radius \
         border-top-right-radius flex-basis mask-size perspective",
    ),
    (
        Traits::new(Absent, Any, Absent, PIXELS | SIZE_AFTER_SLASH),
        "background-tbd",
    ),
    (
        Traits::new(Absent, Positive, Absent, PIXELS),
        "block-size block-step-size border-block-end-width border-block-start-width border-bottom-width \
         border-end-end-radius border-end-start-radius border-inline-end-width border-inline-start-width \
         border-left-width border-right-width border-spacing border-start-end-radius border-start-start-radius \
         border-top-width box-shadow-blur column-gap column-height column-rule-width column-width \
         contain-intrinsic-block-size contain-intrinsic-height contain-intrinsic-inline-size contain-intrinsic-width \
         fill-size fit-tolerance font-size grid-auto-columns grid-auto-rows grid-column-gap grid-row-gap \
         grid-template-columns grid-template-rows height inline-size line-height-step max-block-size max-height \
         max-inline-size max-width min-block-size min-height min-inline-size min-width outline-width \
         padding-block-end padding-block-start padding-bottom padding-inline-end padding-inline-start padding-left \
         padding-right padding-top path-length r row-gap row-rule-width rx ry scroll-padding-block-end \
         scroll-padding-block-start scroll-padding-bottom scroll-padding-inline-end scroll-padding-inline-start \
         scroll-padding-left scroll-padding-right scroll-padding-top shape-margin shape-padding stroke-size \
         stroke-width width",
    ),
    (
        Traits::new(Absent, Positive, Absent, PIXELS | SHORTHAND),
        "block-step border-block-end-radius border-block-start-radius border-block-width border-bottom-radius \
         border-inline-end-radius border-inline-start-radius border-inline-width border-left-radius \
         border-right-radius border-top-radius border-width contain-intrinsic-size corner corner-block-end \
         corner-block-start corner-bottom corner-bottom-left corner-bottom-right corner-end-end corner-end-start \
         corner-inline-end corner-inline-start corner-left corner-right corner-start-end corner-start-start \
         corner-top corner-top-left corner-top-right gap grid grid-gap grid-template max-size min-size padding \
         padding-block padding-inline rule-width scroll-padding scroll-padding-block scroll-padding-inline size",
    ),
    (
        Traits::new(Count, Absent, Absent, 0),
        "bookmark-level column-count flex-line-count max-lines orphans widows",
    ),
    (
        Traits::new(Absent, Unknown, Absent, PIXELS | SHORTHAND),
        "border-block-clip border-clip border-inline-clip",
    ),
    (
        Traits::new(Absent, Absent, Absent, COLOR | SHORTHAND),
        "border-block-color border-color border-inline-color caret rule-color text-emphasis",
    ),
    (
        Traits::new(Absent, Unknown, Absent, PIXELS),
        "border-block-end-clip border-block-start-clip border-bottom-clip border-inline-end-clip \
         border-inline-start-clip border-left-clip border-right-clip border-top-clip",
    ),
    (
        Traits::new(Positive, Positive, Absent, PIXELS | SHORTHAND),
        "border-image mask-border",
    ),
    (
        Traits::new(Positive, Positive, Absent, PIXELS),
        "border-image-outset border-image-width line-height mask-border-outset mask-border-width stroke-dasharray \
         tab-size",
    ),
    (
        Traits::new(Positive, Positive, Absent, 0),
        "border-image-slice mask-border-slice",
    ),
    (
        Traits::new(Absent, Positive, Absent, PIXELS | SHORTHAND | ALIAS),
        "border-radius",
    ),
    (
        Traits::new(Absent, Unknown, Absent, PIXELS | COLOR | SHORTHAND | ALIAS),
        "box-shadow",
    ),
    (
        Traits::new(Count, Positive, Absent, PIXELS | SHORTHAND),
        "columns",
    ),
    (
        Traits::new(Whole, Absent, Absent, 0),
        "counter-increment counter-reset counter-set math-depth reading-order z-index",
    ),
    (
        Traits::new(Fraction, Any, Absent, RATIO),
        "fill-opacity flood-opacity opacity shape-image-threshold stop-opacity stroke-opacity",
    ),
    (
        Traits::new(Positive, Positive, Absent, PIXELS | SHORTHAND | ALIAS),
        "flex",
    ),
    (
        Traits::new(Positive, Absent, Absent, ALIAS),
        "flex-grow flex-shrink",
    ),
    (
        Traits::new(Unknown, Positive, Unknown, PIXELS | SHORTHAND),
        "font",
    ),
    (
        Traits::new(Positive, Absent, Absent, 0),
        "font-size-adjust",
    ),
    (
        Traits::new(Absent, Positive, Absent, 0),
        "font-stretch font-width voice-rate",
    ),
    (
        Traits::new(Absent, Absent, Unknown, 0),
        "font-style",
    ),
    (
        Traits::new(Any, Absent, Absent, 0),
        "font-variation-settings voice-balance",
    ),
    (
        Traits::new(Weight, Absent, Absent, 0),
        "font-weight",
    ),
    (
        Traits::new(Absent, Any, Absent, PIXELS | SHORTHAND | SIZE_AFTER_SLASH | ALIAS),
        "mask",
    ),
    (
        Traits::new(Absent, Any, Absent, PIXELS | ALIAS),
        "mask-position perspective-origin transform-origin",
    ),
    (
        Traits::new(Absent, Any, Any, PIXELS | SHORTHAND),
        "offset",
    ),
    (
        Traits::new(Absent, Absent, Any, 0),
        "offset-rotate",
    ),
    (
        Traits::new(Whole, Absent, Absent, ALIAS),
        "order",
    ),
    (
        Traits::new(Any, Absent, Any, 0),
        "rotate",
    ),
    (
        Traits::new(Any, Any, Absent, RATIO),
        "scale",
    ),
    (
        Traits::new(Any, Any, Absent, PIXELS),
        "stroke-dashoffset",
    ),
    (
        Traits::new(Absent, Any, Absent, PIXELS | COLOR | SHORTHAND),
        "text-decoration",
    ),
    (
        Traits::new(Absent, Unknown, Absent, PIXELS | COLOR),
        "text-shadow",
    ),
    (
        Traits::new(Absent, Positive, Absent, ALIAS),
        "text-size-adjust",
    ),
    (
        Traits::new(Absent, Any, Absent, 0),
        "voice-pitch voice-range",
    ),
    (
        Traits::new(Unknown, Unknown, Absent, RATIO),
        "zoom",
    ),
];

/// Every value of these flips, and none blends.
#[rustfmt::skip]
pub(super) const DISCRETE: &str =
        "-webkit-text-stroke-width align-content align-items align-self alignment-baseline anchor-name anchor-scope \
         appearance backface-visibility background-attachment background-blend-mode background-image \
         background-repeat background-repeat-block background-repeat-inline background-repeat-x background-repeat-y \
         baseline-source block-ellipsis block-step-align block-step-insert block-step-round bookmark-label \
         bookmark-state border-block-end-style border-block-start-style border-block-style border-bottom-style \
         border-boundary border-collapse border-image-repeat border-image-source border-inline-end-style \
         border-inline-start-style border-inline-style border-left-style border-limit border-right-style border-style \
         border-top-style box-decoration-break box-sizing box-snap break-after break-before break-inside caption-side \
         caret-animation clear clip-rule color-adjust color-interpolation color-interpolation-filters color-scheme \
         column-fill column-rule-break column-rule-style column-rule-visibility-items column-span column-wrap content \
         continue copy-into cursor dominant-baseline empty-cells field-sizing fill-break fill-origin fill-repeat \
         fill-rule flex-direction flex-flow flex-wrap float-defer float-reference font-family font-feature-settings \
         font-kerning font-language-override font-optical-sizing font-synthesis font-synthesis-position \
         font-synthesis-small-caps font-synthesis-style font-synthesis-weight font-variant font-variant-alternates \
         font-variant-caps font-variant-east-asian font-variant-emoji font-variant-ligatures font-variant-numeric \
         font-variant-position footnote-display footnote-policy frame-sizing grid-area grid-auto-flow grid-column \
         grid-column-end grid-column-start grid-row grid-row-end grid-row-start grid-template-areas \
         hanging-punctuation hyphenate-character hyphenate-limit-last hyphens image-animation image-orientation \
         image-rendering image-resolution initial-letter-align inline-sizing interactivity isolation justify-content \
         justify-items justify-self line-break line-fit-edge line-grid line-snap link-parameters list-style \
         list-style-image list-style-position list-style-type margin-break margin-trim marker marker-end marker-mid \
         marker-side marker-start mask-border-mode mask-border-repeat mask-border-source mask-clip mask-composite \
         mask-image mask-mode mask-origin mask-repeat mask-type min-intrinsic-sizing mix-blend-mode nav-down nav-left \
         nav-right nav-up object-fit overflow overflow-anchor overflow-block overflow-inline overflow-wrap overflow-x \
         overflow-y overscroll-behavior overscroll-behavior-block overscroll-behavior-inline overscroll-behavior-x \
         overscroll-behavior-y page page-break-after page-break-before page-break-inside paint-order place-content \
         place-items place-self pointer-events position position-anchor position-area position-try \
         position-try-fallbacks position-try-order position-visibility print-color-adjust quotes region-fragment \
         resize row-rule-break row-rule-style row-rule-visibility-items ruby-position rule-break rule-overlap \
         rule-style rule-visibility-items scroll-axis-lock scroll-marker-group scroll-snap-align scroll-snap-stop \
         scroll-snap-type scroll-target-group scrollbar-gutter scrollbar-width shape-rendering slider-orientation \
         spatial-navigation-action spatial-navigation-contain spatial-navigation-function speak speak-as string-set \
         stroke-align stroke-break stroke-dash-justify stroke-linecap stroke-linejoin stroke-miterlimit stroke-origin \
         stroke-repeat table-layout text-align text-align-all text-align-last text-anchor text-autospace text-box \
         text-box-edge text-box-trim text-decoration-line text-decoration-skip text-decoration-skip-box \
         text-decoration-skip-ink text-decoration-skip-self text-decoration-skip-spaces text-decoration-style \
         text-emphasis-position text-emphasis-skip text-emphasis-style text-fit text-group-align text-justify \
         text-rendering text-spacing text-spacing-trim text-transform text-underline-position text-wrap \
         text-wrap-mode text-wrap-style transform-box transform-style user-select vector-effect view-transition-class \
         view-transition-group view-transition-name view-transition-scope visibility voice-family voice-stress \
         white-space white-space-collapse white-space-trim window-drag word-break word-space-transform wrap-after \
         wrap-before wrap-flow wrap-inside wrap-through";
