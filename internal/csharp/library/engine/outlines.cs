// The other types of the engine and of common packages, whose members are all unknown. Their bases say whether a field
// of such a type is a reference.

using UnityEngine;

namespace UnityEngine
{
    class Mesh : Object; class ComputeShader : Object;
    class ShaderVariantCollection : Object; class Texture : Object; class Font : Object;
    class Motion : Object;
    class Avatar : Object; class AvatarMask : Object; class PhysicMaterial : Object; class PhysicsMaterial : Object;
    class PhysicsMaterial2D : Object; class TerrainData : Object; class TerrainLayer : Object; class Flare : Object;
    class LightingSettings : Object; class LightProbes : Object; class BillboardAsset : Object; class AssetBundle : Object;
    class AnimatorOverrideController : RuntimeAnimatorController;
    class Texture2D : Texture; class Texture3D : Texture; class Texture2DArray : Texture; class Cubemap : Texture;
    class CubemapArray : Texture; class RenderTexture : Texture; class WebCamTexture : Texture;
    class CustomRenderTexture : RenderTexture;
    class Joint : Component; class MeshFilter : Component;
    class CanvasRenderer : Component; class TextMesh : Component; class LODGroup : Component;
    class Cloth : Component; class WindZone : Component; class OcclusionArea : Component; class OcclusionPortal : Component;
    class Tree : Component;
    class Animation : Behaviour; class AudioListener : Behaviour;
    class AudioReverbZone : Behaviour; class AudioReverbFilter : Behaviour; class AudioLowPassFilter : Behaviour;
    class AudioHighPassFilter : Behaviour; class AudioEchoFilter : Behaviour; class AudioChorusFilter : Behaviour;
    class AudioDistortionFilter : Behaviour; class Canvas : Behaviour;
    class Joint2D : Behaviour; class Effector2D : Behaviour; class ConstantForce : Behaviour;
    class ConstantForce2D : Behaviour; class Terrain : Behaviour; class Projector : Behaviour; class LensFlare : Behaviour;
    class Skybox : Behaviour; class ReflectionProbe : Behaviour; class LightProbeGroup : Behaviour; class GridLayout : Behaviour;
    class ArticulationBody : Behaviour; class ParticleSystemForceField : Behaviour; class GUIText : Behaviour;
    class GUITexture : Behaviour;
    class Grid : GridLayout;
    class MeshRenderer : Renderer; class SkinnedMeshRenderer : Renderer;
    class ParticleSystemRenderer : Renderer;
    class BillboardRenderer : Renderer; class SpriteMask : Renderer;
    class MeshCollider : Collider; class WheelCollider : Collider; class TerrainCollider : Collider;
    class PolygonCollider2D : Collider2D; class EdgeCollider2D : Collider2D; class CompositeCollider2D : Collider2D;
    class FixedJoint : Joint; class HingeJoint : Joint; class SpringJoint : Joint; class CharacterJoint : Joint;
    class ConfigurableJoint : Joint;
    class AnchoredJoint2D : Joint2D;
    class FixedJoint2D : AnchoredJoint2D; class HingeJoint2D : AnchoredJoint2D; class SpringJoint2D : AnchoredJoint2D; class DistanceJoint2D : AnchoredJoint2D;
    class SliderJoint2D : AnchoredJoint2D; class WheelJoint2D : AnchoredJoint2D; class TargetJoint2D : Joint2D; class RelativeJoint2D : Joint2D;
    class FrictionJoint2D : AnchoredJoint2D;
    class AreaEffector2D : Effector2D; class PointEffector2D : Effector2D; class PlatformEffector2D : Effector2D;
    class SurfaceEffector2D : Effector2D; class BuoyancyEffector2D : Effector2D;
    [Complete] class StateMachineBehaviour : ScriptableObject; class GUISkin : ScriptableObject;
    class RuleTile : Tilemaps.TileBase;
}

namespace UnityEngine.AI
{
    class NavMeshObstacle : Behaviour; class OffMeshLink : Behaviour;
    class NavMeshData : Object;
}

namespace Unity.AI.Navigation
{
    class NavMeshSurface : MonoBehaviour; class NavMeshLink : MonoBehaviour; class NavMeshModifier : MonoBehaviour;
    class NavMeshModifierVolume : MonoBehaviour;
}

namespace UnityEngine.Audio
{
    class AudioMixer : Object; class AudioMixerGroup : Object; class AudioMixerSnapshot : Object; class AudioResource : Object;
}

namespace UnityEngine.Video
{
    class VideoClip : Object;
    class VideoPlayer : Behaviour;
}

namespace UnityEngine.VFX
{
    class VisualEffectAsset : Object;
    class VisualEffect : Behaviour;
}

namespace UnityEngine.U2D
{
    class SpriteAtlas : Object;
    class SpriteShapeController : MonoBehaviour; class PixelPerfectCamera : MonoBehaviour;
}

namespace UnityEngine.Playables
{
    class PlayableDirector : Behaviour;
    [Complete] class PlayableAsset : ScriptableObject;
}

namespace UnityEngine.Timeline
{
    class TimelineAsset : Playables.PlayableAsset; class TrackAsset : Playables.PlayableAsset;
    class SignalAsset : ScriptableObject; class Marker : ScriptableObject;
}

namespace UnityEngine.Tilemaps
{
    class Tilemap : GridLayout;
    class TilemapRenderer : Renderer;
    class TilemapCollider2D : Collider2D;
    [Complete] class TileBase : ScriptableObject;
    class Tile : TileBase; class AnimatedTile : TileBase;
}

namespace UnityEngine.Rendering
{
    class SortingGroup : Behaviour;
    class Volume : MonoBehaviour;
    class VolumeProfile : ScriptableObject; class VolumeComponent : ScriptableObject;
    class RenderPipelineAsset : ScriptableObject;
}

namespace UnityEngine.Rendering.Universal
{
    class Light2D : MonoBehaviour; class DecalProjector : MonoBehaviour;
    class ScriptableRendererFeature : ScriptableObject; class ScriptableRendererData : ScriptableObject;
    class UniversalRenderPipelineAsset : RenderPipelineAsset;
}

namespace UnityEngine.Rendering.PostProcessing
{
    class PostProcessVolume : MonoBehaviour; class PostProcessLayer : MonoBehaviour;
    class PostProcessProfile : ScriptableObject; class PostProcessEffectSettings : ScriptableObject;
}

namespace UnityEngine.EventSystems
{
    [Complete] class UIBehaviour : MonoBehaviour; class EventTrigger : MonoBehaviour;
    class EventSystem : UIBehaviour; class BaseInputModule : UIBehaviour; class BaseRaycaster : UIBehaviour;
    class PointerInputModule : BaseInputModule;
    class StandaloneInputModule : PointerInputModule;
    class PhysicsRaycaster : BaseRaycaster;
    class Physics2DRaycaster : PhysicsRaycaster;
}

namespace UnityEngine.UI
{
    class ScrollRect : EventSystems.UIBehaviour; class Mask : EventSystems.UIBehaviour;
    class RectMask2D : EventSystems.UIBehaviour; class LayoutGroup : EventSystems.UIBehaviour;
    class LayoutElement : EventSystems.UIBehaviour; class ContentSizeFitter : EventSystems.UIBehaviour;
    class AspectRatioFitter : EventSystems.UIBehaviour; class CanvasScaler : EventSystems.UIBehaviour;
    class ToggleGroup : EventSystems.UIBehaviour; class BaseMeshEffect : EventSystems.UIBehaviour;
    class GraphicRaycaster : EventSystems.BaseRaycaster;
    class MaskableGraphic : Graphic;
    class RawImage : MaskableGraphic;
    class Scrollbar : Selectable;
    class Dropdown : Selectable; class InputField : Selectable;
    class GridLayoutGroup : LayoutGroup; class HorizontalOrVerticalLayoutGroup : LayoutGroup;
    class HorizontalLayoutGroup : HorizontalOrVerticalLayoutGroup; class VerticalLayoutGroup : HorizontalOrVerticalLayoutGroup;
    class Shadow : BaseMeshEffect;
    class Outline : Shadow;
}

namespace UnityEngine.UIElements
{
    class UIDocument : MonoBehaviour;
    class VisualTreeAsset : ScriptableObject; class StyleSheet : ScriptableObject; class PanelSettings : ScriptableObject;
}

namespace UnityEngine.InputSystem
{
    class PlayerInput : MonoBehaviour; class PlayerInputManager : MonoBehaviour;
    class InputActionAsset : ScriptableObject; class InputActionReference : ScriptableObject;
}

namespace UnityEngine.Networking
{
    class NetworkBehaviour : MonoBehaviour; class NetworkManager : MonoBehaviour; class NetworkIdentity : MonoBehaviour;
}

namespace TMPro
{
    class TextMeshPro : TMP_Text; class TextMeshProUGUI : TMP_Text;
    class TMP_InputField : UnityEngine.UI.Selectable; class TMP_Dropdown : UnityEngine.UI.Selectable;
    class TMP_FontAsset : ScriptableObject; class TMP_SpriteAsset : ScriptableObject; class TMP_ColorGradient : ScriptableObject;
    class TMP_StyleSheet : ScriptableObject;
}

namespace Cinemachine
{
    class CinemachineBrain : MonoBehaviour; class CinemachineVirtualCameraBase : MonoBehaviour;
    class CinemachineExtension : MonoBehaviour; class CinemachineImpulseSource : MonoBehaviour;
    class CinemachineTargetGroup : MonoBehaviour;
    class CinemachineVirtualCamera : CinemachineVirtualCameraBase; class CinemachineFreeLook : CinemachineVirtualCameraBase;
}

namespace Unity.Cinemachine
{
    class CinemachineBrain : MonoBehaviour; class CinemachineVirtualCameraBase : MonoBehaviour;
    class CinemachineExtension : MonoBehaviour; class CinemachineImpulseSource : MonoBehaviour;
    class CinemachineTargetGroup : MonoBehaviour;
    class CinemachineCamera : CinemachineVirtualCameraBase; class CinemachineVirtualCamera : CinemachineVirtualCameraBase;
}

namespace Unity.Netcode
{
    class NetworkBehaviour : MonoBehaviour; class NetworkManager : MonoBehaviour; class NetworkObject : MonoBehaviour;
}

namespace Mirror
{
    class NetworkBehaviour : MonoBehaviour; class NetworkManager : MonoBehaviour; class NetworkIdentity : MonoBehaviour;
}

namespace FishNet.Object
{
    class NetworkBehaviour : MonoBehaviour; class NetworkObject : MonoBehaviour;
}

namespace Fusion
{
    class SimulationBehaviour : MonoBehaviour; class NetworkObject : MonoBehaviour;
    class NetworkBehaviour : SimulationBehaviour;
}

namespace Photon.Pun
{
    [Complete] class MonoBehaviourPun : MonoBehaviour; class PhotonView : MonoBehaviour;
    [Complete] class MonoBehaviourPunCallbacks : MonoBehaviourPun;
}

namespace Sirenix.OdinInspector
{
    class SerializedMonoBehaviour : MonoBehaviour;
    class SerializedScriptableObject : ScriptableObject;
    class SerializedStateMachineBehaviour : StateMachineBehaviour;
}

namespace UnityEditor
{
    class Editor : ScriptableObject; class EditorWindow : ScriptableObject;
    class ScriptableWizard : EditorWindow;
    class SceneAsset : Object; class DefaultAsset : Object;
    class MonoScript : TextAsset;
}

namespace UnityEngine.AI
{
    class NavMeshPath; struct NavMeshHit;
}

namespace UnityEngine.Pool
{
    class ObjectPool<A>;
}

namespace Unity.Collections
{
    struct NativeArray<A>; struct NativeList<A>;
}
