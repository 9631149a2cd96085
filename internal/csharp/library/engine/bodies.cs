// What is set in the inspector is known. What the simulation moves is extern, and so unknown.

namespace UnityEngine
{
    class Rigidbody : Component
    {
        public float mass { get; set; }
        public float linearDamping { get; set; }
        public float angularDamping { get; set; }
        public bool useGravity { get; set; }
        public bool isKinematic { get; set; }
        public float drag { get => linearDamping; set { linearDamping = value; } }
        public float angularDrag { get => angularDamping; set { angularDamping = value; } }
        public extern Vector3 velocity { get; set; }
        public extern Vector3 linearVelocity { get; set; }
        public extern Vector3 angularVelocity { get; set; }
        public extern Vector3 position { get; set; }
        public extern Vector3 centerOfMass { get; set; }
        public extern Quaternion rotation { get; set; }
        public extern bool freezeRotation { get; set; }
        public extern bool detectCollisions { get; set; }
        public extern RigidbodyInterpolation interpolation { get; set; }
        public extern CollisionDetectionMode collisionDetectionMode { get; set; }
        public extern void AddForce(Vector3 force, ForceMode mode = 0);
        public extern void AddForce(float x, float y, float z, ForceMode mode = 0);
        public extern void AddRelativeForce(Vector3 force, ForceMode mode = 0);
        public extern void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = 0);
        public extern void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius, float upwardsModifier = 0, ForceMode mode = 0);
        public extern void AddTorque(Vector3 torque, ForceMode mode = 0);
        public extern void AddRelativeTorque(Vector3 torque, ForceMode mode = 0);
        public extern void MovePosition(Vector3 position);
        public extern void MoveRotation(Quaternion rot);
        public extern void Sleep();
        public extern void WakeUp();
    }

    class Rigidbody2D : Component
    {
        public float mass { get; set; }
        public float gravityScale { get; set; }
        public float linearDamping { get; set; }
        public float angularDamping { get; set; }
        public bool simulated { get; set; }
        public RigidbodyType2D bodyType { get; set; }
        public float drag { get => linearDamping; set { linearDamping = value; } }
        public float angularDrag { get => angularDamping; set { angularDamping = value; } }
        public bool isKinematic { get => bodyType == RigidbodyType2D.Kinematic; set { bodyType = value ? RigidbodyType2D.Kinematic : RigidbodyType2D.Dynamic; } }
        public extern Vector2 velocity { get; set; }
        public extern Vector2 linearVelocity { get; set; }
        public extern Vector2 position { get; set; }
        public extern float linearVelocityX { get; set; }
        public extern float linearVelocityY { get; set; }
        public extern float angularVelocity { get; set; }
        public extern float rotation { get; set; }
        public extern bool freezeRotation { get; set; }
        public extern void AddForce(Vector2 force, ForceMode2D mode = 0);
        public extern void AddRelativeForce(Vector2 relativeForce, ForceMode2D mode = 0);
        public extern void AddForceAtPosition(Vector2 force, Vector2 position, ForceMode2D mode = 0);
        public extern void AddTorque(float torque, ForceMode2D mode = 0);
        public extern void MovePosition(Vector2 position);
        public extern void MoveRotation(float angle);
        public extern void SetRotation(float angle);
        public extern void Sleep();
        public extern void WakeUp();
    }

    class Collider : Component
    {
        public bool enabled { get; set; }
        public bool isTrigger { get; set; }
        public extern Bounds bounds { get; }
        public extern Rigidbody attachedRigidbody { get; }
        public extern Vector3 ClosestPoint(Vector3 position);
        public extern Vector3 ClosestPointOnBounds(Vector3 position);
    }

    class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; }
    }

    class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; }
    }

    class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; }
        public float height { get; set; }
        public int direction { get; set; }
    }

    class CharacterController : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; }
        public float height { get; set; }
        public float slopeLimit { get; set; }
        public float stepOffset { get; set; }
        public float skinWidth { get; set; }
        public extern bool isGrounded { get; }
        public extern Vector3 velocity { get; }
        public int Move(Vector3 motion) { transform.localPosition = Simulated<Vector3>(); return Simulated<int>(); }
        public bool SimpleMove(Vector3 speed) => Move(speed) != 0;
        static extern T Simulated<T>();
    }

    class Collider2D : Behaviour
    {
        public bool isTrigger { get; set; }
        public Vector2 offset { get; set; }
        public extern Bounds bounds { get; }
        public extern Rigidbody2D attachedRigidbody { get; }
        public extern Vector2 ClosestPoint(Vector2 position);
        public extern bool OverlapPoint(Vector2 point);
        public extern bool IsTouching(Collider2D collider);
    }

    class BoxCollider2D : Collider2D
    {
        public Vector2 size { get; set; }
    }

    class CircleCollider2D : Collider2D
    {
        public float radius { get; set; }
    }

    class CapsuleCollider2D : Collider2D
    {
        public Vector2 size { get; set; }
        public CapsuleDirection2D direction { get; set; }
    }
}

namespace UnityEngine.AI
{
    class NavMeshAgent : Behaviour
    {
        public float speed { get; set; }
        public float acceleration { get; set; }
        public float angularSpeed { get; set; }
        public float stoppingDistance { get; set; }
        public float radius { get; set; }
        public float height { get; set; }
        public extern Vector3 destination { get; set; }
        public extern Vector3 velocity { get; set; }
        public extern bool isStopped { get; set; }
        public extern bool updateRotation { get; set; }
        public extern bool updatePosition { get; set; }
        public extern bool updateUpAxis { get; set; }
        public extern float remainingDistance { get; }
        public extern bool pathPending { get; }
        public extern bool hasPath { get; }
        public extern bool isOnNavMesh { get; }
        public extern bool SetDestination(Vector3 target);
        public bool Warp(Vector3 newPosition) { transform.localPosition = OnNavMesh<Vector3>(); return OnNavMesh<bool>(); }
        public extern void ResetPath();
        static extern T OnNavMesh<T>();
    }
}
